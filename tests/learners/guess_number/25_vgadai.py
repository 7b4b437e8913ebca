# fails: survives_a_word keeps_secret
import random

chyslo = random.randint(1, 100)
print(chyslo)
sproba = 0
vidpovid = None
while vidpovid != chyslo:
    vidpovid = int(input('Вгадай число від 1 до 100: '))
    sproba += 1
    if vidpovid > chyslo:
        print('Забагато')
    if vidpovid < chyslo:
        print('Замало')
print('Молодець! Вгадано зі спроби №', sproba)
