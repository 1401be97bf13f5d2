detect-red-blue-command: 7
