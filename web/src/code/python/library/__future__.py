"""Each of these is already how Python behaves."""

absolute_import = annotations = division = print_function = unicode_literals = True
