"""slu-stream as a stage of the OpenVoiceOS intent pipeline."""
