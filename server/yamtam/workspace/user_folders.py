"""Where other tools keep the user's own settings."""

import os


def config_home() -> str:
    """Tools that keep to XDG's convention do so on macOS too."""
    return os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")


def app_config() -> str:
    """The system's own folder for applications' settings."""
    import platformdirs

    return platformdirs.user_config_dir(roaming=True)


def with_tilde(path: str) -> str:
    home = os.path.join(os.path.expanduser("~"), "")
    return os.path.join("~", path.removeprefix(home)) if path.startswith(home) else path
