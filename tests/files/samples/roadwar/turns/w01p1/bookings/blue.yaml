table: [raid-red-blue-command]
