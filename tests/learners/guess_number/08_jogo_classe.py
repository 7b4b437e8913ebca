# fails: nothing
import random


class ChuteONumero:
    def __init__(self):
        self.minimo = 1
        self.maximo = 100
        self.valor = 0
        self.chutes = 0

    def Sortear(self):
        self.valor = random.randint(self.minimo, self.maximo)

    def Iniciar(self):
        self.Sortear()
        acabou = False
        while acabou == False:
            resposta = input('Chute um número: ')
            try:
                resposta = int(resposta)
            except ValueError:
                print('Favor digitar apenas números')
                continue
            self.chutes += 1
            if resposta > self.valor:
                print('Tente um valor mais baixo')
            elif resposta < self.valor:
                print('Tente um valor mais alto')
            else:
                print(f'PARABÉNS!! Foram {self.chutes} chutes')
                acabou = True


jogo = ChuteONumero()
jogo.Iniciar()
