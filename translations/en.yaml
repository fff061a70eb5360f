configuration:
  recogniser:
    name: Speech recogniser
    description: >-
      "whisper" is Whisper's base model. "tiny" is faster and mishears more, "small" is slower,
      and those ending in ".en" know only English. "none" keeps your own speech-to-text service.
  fallback:
    name: Fallback agent
    description: >-
      The entity id of a conversation agent, such as conversation.ollama, that gets what is off topic
      or not understood.
  threshold:
    name: Confidence threshold
    description: >-
      Refuse a command below this confidence, from 0 to 1. Higher is more cautious. Leave it empty
      for the model's own.
  http_token:
    name: Dashboard token
    description: >-
      Make up 16 or more ASCII characters, without spaces, and give the dashboard a port under Network.
      The page asks for the token before it explains a sentence or shows what was said.
  keep_utterances:
    name: Utterances to keep
    description: >-
      How many of the last hour's utterances the dashboard lists, up to 1000. They are held in memory only.
      Leave it empty to keep none.
network:
  9464/tcp: The dashboard. It needs the dashboard token, and has no encryption.
  10600/tcp: Wyoming, for a Home Assistant on another machine. It has no login and no encryption.
