# -*- coding: utf-8 -*-
número_de_pasos = 0

def torres_de_hanói(tamaño, origen="izquierda", destino="derecha", auxiliar="centro"):
    """Mueve la torre.

    Cuenta también los pasos."""
    global número_de_pasos
    if tamaño > 0:
        torres_de_hanói(tamaño - 1, origen, auxiliar, destino)
        número_de_pasos += 1
        print(f"{número_de_pasos:>2}. ¡Disco {tamaño}! {origen} → {destino}")
        torres_de_hanói(tamaño - 1, destino=destino, origen=auxiliar, auxiliar=origen)

torres_de_hanói(3)
nombres = ["José", "Íñigo", "maría del mar"]
print(nombres, str(nombres), {"año": "ñ"}, ("é",), repr("€\\xe9"))
for nombre in nombres:
    print(f"{nombre:<15}|{nombre.upper():^17}|{nombre.title():·>15}|", nombre.capitalize(), len(nombre), nombre.isalpha())
print("ÁRBOL".lower(), "Ñu".swapcase(), "É".isupper(), "{:6}|".format("año"), "“comillas” — sí")
