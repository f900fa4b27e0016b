"""The table and the rack in Graphics View. It draws a picture and reports what a person chose."""
