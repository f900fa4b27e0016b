"""Practice: playing on from a reviewed moment, and how a person is getting on."""
