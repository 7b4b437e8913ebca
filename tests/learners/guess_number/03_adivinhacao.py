# fails: survives_a_word counts_guesses
import random

def jogar():
    print("=" * 34)
    print("  Descubra o número do computador")
    print("=" * 34)

    numero = random.randrange(1, 101)
    pontos = 500

    print("[1] Moleza  [2] Normal  [3] Pedreira")
    nivel = int(input("Escolha a dificuldade: "))
    if nivel == 1:
        total = 15
    elif nivel == 2:
        total = 10
    else:
        total = 5

    for rodada in range(1, total + 1):
        print("Rodada {} de {}".format(rodada, total))
        chute = int(input("Seu palpite (1 a 100): "))
        print("Você chutou", chute)
        if chute < 1 or chute > 100:
            print("Só vale de 1 a 100!")
            continue
        if chute == numero:
            print("Acertou! Você ficou com {} pontos".format(pontos))
            break
        elif chute > numero:
            print("Errou, chutou alto.")
        else:
            print("Errou, chutou baixo.")
        pontos -= 30

    print("Fim de jogo")

if(__name__ == "__main__"):
    jogar()
