"""Files for people: spreadsheets, web pages and cards to print."""
