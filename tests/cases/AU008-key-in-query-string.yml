- name: test cases that a source file lists, and the code after them
  files:
    player.py: |
      class Player:
          _TESTS = [{
              "url": "https://video.acme.io/1?token=<<hex:32>>",
          }, {

              "url": "https://video.acme.io/2?token=<<hex:32>>",
          }]
          API_KEY = "<<alnum:32>>"
      CONTESTS = [{"api_key": "<<alnum:32>>"}]
  expect: [AU008 info, AU008 info, SE015 medium, SE015 medium]
