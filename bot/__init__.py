"""The application: settings, command line, client, storage, actions, clocks and languages."""
