PALABRAS = ['montaña', 'caballo', 'araña', 'tortuga', 'muñeca', 'planeta', 'escuela']
