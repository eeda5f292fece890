"""What each message says and offers. Nothing here knows discord.py or sees a state."""
