TABLES = [(2, {"cans": 8, "stagger": 120, "shake": 200})]
