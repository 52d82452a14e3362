import sys

def main(arguments):
    print("Running as", __name__, len(arguments))
    return 0

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
print("never")
