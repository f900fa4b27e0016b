"""The Graphics View scene: the station, the trains, and how they are handled."""
