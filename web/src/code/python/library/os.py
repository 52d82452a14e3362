name = "posix"


def system(command):
    """Programs that animate the tower ask for the screen to be cleared. No command is ever run."""
    return 0
