"""A tournament: its set-up, the organiser's page, the TV, the phones and the printouts."""
