# input: tres
# input: 3
# input: Íñigo
while True:
    try:
        n = int(input("¿Cuántos discos? "))
        break
    except ValueError:
        print("Eso no es un número")
nombre = input().strip()
print(f"{nombre}, necesitas {2**n - 1} movimientos")
