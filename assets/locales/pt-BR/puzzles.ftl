## The sets

mode-puzzle = Enigma
mode-puzzles = Enigmas
puzzles-detail = 100 figuras, só lógica
puzzles-solved = { $count } de 100 resolvidos
daily-puzzle = Enigma do dia
puzzle = Enigma { $number }
par = Par { $moves }
previous-set = Série anterior
next-set = Próxima série
set-order = Ordem
set-order-lesson = Elimine todas as gemas. Não caem outras: qual fileira vai primeiro?
set-gravity = Queda
set-gravity-lesson = Ao cair, as gemas podem se alinhar sozinhas. Deixe a queda trabalhar.
set-sidestep = Desvio
set-sidestep-lesson = Uma gema pode ir para uma casa vazia, se formar fileira ali.
set-restraint = Cautela
set-restraint-lesson = Alinhar quatro é tentador, mas aqui deixa gemas sobrando.
set-blasters = Raios
set-blasters-lesson = Alinhe quatro. O raio leva as gemas que nenhuma fileira leva.
set-bombs = Bombas
set-bombs-lesson = Faça um L ou um T e deixe a bomba levar as gemas que não se alinham.
set-prisms = Prismas
set-prisms-lesson = O prisma leva uma cor inteira. Escolha qual e quando.
set-stones = Pedras
set-stones-lesson = As pedras também têm que sair. Elimine gemas ao lado delas.
set-combinations = Combos
set-combinations-lesson = Junte dois especiais. A explosão começa na casa para onde você arrasta.
set-masterworks = Obras-primas
set-masterworks-lesson = Oito jogadas ou mais, com tudo o que você aprendeu.

## In play

goal-pieces = Limpe o tabuleiro
moves-made = Jogadas
pieces-left = { $pieces ->
        [0] Tudo limpo!
        [one] Falta { $pieces } peça
       *[other] Faltam { $pieces } peças
    }
merit-clear = Limpe tudo
merit-solved = Resolvido
merit-in-par = No par
merit-no-hint = Sem dica
tooltip-puzzle-hint = A próxima jogada certa, por uma estrela ({ $key-hint })
tooltip-restart = Reiniciar ({ $key-new-game })
tooltip-mode-puzzles = Todos os enigmas
tip-coach-puzzle = { $moves ->
        [one] Esta jogada limpa o tabuleiro.
       *[other] Jogue esta, e dá para limpar o tabuleiro em { $moves } jogadas a partir daqui.
    }
tip-coach-too-large = Este enigma tem caminhos demais para eu achar o certo.
dead-end = Sem saída
dead-end-stuck = { $pieces ->
        [one] Sobrou { $pieces } peça
       *[other] Sobraram { $pieces } peças
    }, e não há jogada possível.
dead-end-ahead = Não dá para eliminar { $pieces ->
        [one] a última peça
       *[other] todas as { $pieces } peças restantes
    }.
dead-end-since = { $what } O erro foi na jogada { $number }.
dead-end-always = Este enigma não tem solução, nem desde o início.
back-to-move = Voltar à jogada { $number }
back-to-start = Voltar ao início
finish-puzzle-detail = { $game }
    As jogadas são descartadas. As estrelas ganhas ficam.

## Results

puzzle-solved = Resolvido!
puzzle-perfect = Perfeito!
puzzle-unsolved = Não resolvido
set-progress = { $set }: { $done } de { $count } resolvidos
next-puzzle = Próximo

## How to play

how-page-learning = Enigmas e o treinador
how-puzzles = Limpe o tabuleiro
how-puzzles-text = Nos enigmas não caem gemas novas. Uma gema pode ir para uma casa vazia, se formar fileira ali.
how-par = Três estrelas
how-par-text = Uma por resolver, uma pelo par (o mínimo de jogadas) e uma por não usar dica. Desfazer é grátis.
how-review = Análise
how-review-text = Após o jogo, o treinador avalia cada jogada e mostra uma melhor. Ele não vê as próximas gemas.
how-practice = Treino
how-practice-text = Os erros mais claros da análise voltam em Enigmas, até você achar a melhor jogada.

## The puzzles' names

puzzle-1-name = Pirâmide
puzzle-2-name = Azulejo
puzzle-3-name = Barco
puzzle-4-name = Escada
puzzle-5-name = Tijolos
puzzle-6-name = Portão
puzzle-7-name = Pódio
puzzle-8-name = Xícara
puzzle-9-name = Cabana
puzzle-10-name = Torres
puzzle-11-name = Vela
puzzle-12-name = Gota
puzzle-13-name = Peão
puzzle-14-name = Pinheiro
puzzle-15-name = Bolota
puzzle-16-name = Sorvete
puzzle-17-name = Vulcão
puzzle-18-name = Cachoeira
puzzle-19-name = Lanterna
puzzle-20-name = Redemoinho
puzzle-21-name = Vale
puzzle-22-name = Tiara
puzzle-23-name = Órgão
puzzle-24-name = Muralha
puzzle-25-name = Sofá
puzzle-26-name = Pagode Chinês
puzzle-27-name = Navio
puzzle-28-name = Cidade
puzzle-29-name = Bolo de Festa
puzzle-30-name = Fogueira
puzzle-31-name = Pipa
puzzle-32-name = Flecha
puzzle-33-name = Cálice
puzzle-34-name = Sino
puzzle-35-name = Escudo
puzzle-36-name = Tulipa
puzzle-37-name = Pera
puzzle-38-name = Cogumelo
puzzle-39-name = Cadeado
puzzle-40-name = Folha
puzzle-41-name = Foguete
puzzle-42-name = Espada
puzzle-43-name = Lápis
puzzle-44-name = Tocha
puzzle-45-name = Relâmpago
puzzle-46-name = Farol
puzzle-47-name = Chave
puzzle-48-name = Âncora
puzzle-49-name = Jato
puzzle-50-name = Cometa
puzzle-51-name = Maçã
puzzle-52-name = Morango
puzzle-53-name = Balão
puzzle-54-name = Bolinho
puzzle-55-name = Margarida
puzzle-56-name = Abóbora
puzzle-57-name = Caldeirão
puzzle-58-name = Joaninha
puzzle-59-name = Sol
puzzle-60-name = Cerejas
puzzle-61-name = Olho
puzzle-62-name = Anel
puzzle-63-name = Poção
puzzle-64-name = Estrela
puzzle-65-name = Arco-Íris
puzzle-66-name = Diamante
puzzle-67-name = Borboleta
puzzle-68-name = Leque
puzzle-69-name = Floco de Neve
puzzle-70-name = Bola de Cristal
puzzle-71-name = Totem
puzzle-72-name = Vaso
puzzle-73-name = Bigorna
puzzle-74-name = Poço
puzzle-75-name = Boneco de Neve
puzzle-76-name = Jabuti
puzzle-77-name = Montanha
puzzle-78-name = Aqueduto
puzzle-79-name = Templo
puzzle-80-name = Castelo
puzzle-81-name = Gato
puzzle-82-name = Fantasma
puzzle-83-name = Sapo
puzzle-84-name = Robô
puzzle-85-name = Siri
puzzle-86-name = Aranha
puzzle-87-name = Raposa
puzzle-88-name = Coruja
puzzle-89-name = Disco Voador
puzzle-90-name = Água-Viva
puzzle-91-name = Coração
puzzle-92-name = Carvalho
puzzle-93-name = Polvo
puzzle-94-name = Troféu
puzzle-95-name = Pinguim
puzzle-96-name = Máscara
puzzle-97-name = Escaravelho
puzzle-98-name = Palácio
puzzle-99-name = Fênix
puzzle-100-name = Joia da Coroa
