- name: jwt-signed-over-several-lines
  files:
    src/session.js: |
      const token = jwt.sign(
        { id: user.id, roles: ["reader", "writer"] },
        'shhhhh',
        { expiresIn: "1h" },
      );
      jwt.sign(claims, key, { algorithm: "RS256" });
  expect: [AU009 medium shhhhh]
