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
network:
  10600/tcp: Wyoming, for a Home Assistant on another machine. It has no login and no encryption.
