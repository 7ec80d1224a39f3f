TABLES = [(2, {"cans": 8, "stagger": 120, "shake": 200}), (2, {"cans": 9, "stagger": 200, "drawn_course": True})]
