text = "  Towers of Hanoi, 1883  "
print(text.strip().split(), text.split(","), text.strip().split(" ", 1), text.split(maxsplit=1), text.replace("o", "0"))
print(text.find("of"), text.count("o"), "of" in text, text.strip().startswith("Tow"), "-".join("abc"), text[2:8], text[::2])
print("12".isdigit(), "12".isnumeric(), "a1".isalnum(), "abc"[::-1], (1, 2, 3)[::-1], chr(65 + 2), ord("a"), "a\nb".splitlines())
print(list(map(str.upper, "ab")), sorted(["b", "A"], key=str.lower), "x.py".removesuffix(".py"), 'it\'s', ["it's", 'a\n'])
print("""two
  lines""", "tab\there", r"raw\n", "a" "b", "\u00e9\x41")
