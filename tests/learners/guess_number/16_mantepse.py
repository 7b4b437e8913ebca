# fails: survives_a_word
import random

mystikos = random.randint(1,100)
prospatheies = 1
a = eval(input('Μάντεψε τον αριθμό (1-100): '))
while a != mystikos:
    if a > mystikos:
        print('Έδωσες μεγαλύτερο')
    else:
        print('Έδωσες μικρότερο')
    a = eval(input('Ξαναδοκίμασε: '))
    prospatheies += 1
print('Τον βρήκες μετά από', prospatheies, 'προσπάθειες')
