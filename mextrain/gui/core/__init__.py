"""What every part of the window is given: settings, actions, languages and sounds."""
