"""From understood commands to what Home Assistant is sent, so that none ends in a raw error."""
