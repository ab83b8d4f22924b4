- name: fix-in-python
  files:
    ask.py: |
      import os
      client = OpenAI(api_key="<<secret:openai>>")
  tracked: [ask.py]
  expect: [SE002 critical]
  fixed:
    ask.py: |
      import os
      client = OpenAI(api_key=os.environ["OPENAI_API_KEY"])

- name: provider keys that a test signs in with
  files:
    tests/chat.py: |
      client = OpenAI(api_key="<<secret:openai>>")
      assert client.models.list()
    tests/upload.py: |
      KEY_ID = "<<secret:aws>>"
      SECRET = "<<alnum:40>>"
    tests/account.json: |
      { "type": "service_account", "project_id": "orders-41", "private_key": "<<secret:private-key-json>>" }
  expect: [SE002 medium, SE004 medium, AU001 medium]
