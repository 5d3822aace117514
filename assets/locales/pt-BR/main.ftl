## Title

continue = Continuar
all-saved = Salvos ({ $count })
start = Jogar
start-detail = Clássico: alinhe três, sem especiais
zen-detail = Especiais, sem fim
timed-detail = 90 segundos a mil
ascent-detail = 20 andares e amuletos
daily-done = Feito por hoje
streak = { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
streak-none = Comece hoje uma sequência
colors = { $count } cores
colors-caption = Cores
color-count = Número de cores
profile = Perfil
how-to = Como jogar
settings = Opções
quit = Sair

## Words on several screens

mode-classic = Clássico
mode-zen = Zen
mode-timed = Tempo
mode-daily = Diário
mode-journey = Jornada
mode-ascent = Subida
level = Fase { $number }
stage = Etapa { $number }
world-dusk = Poente Ametista
world-meadow = Prado Vaga-Lume
world-glacier = Geleira Boreal
world-canyon = Cânion em Brasa
world-depths = Cofre Submerso
world-citadel = Cidadela Estelar
world-grove = Mata Fechada
world-harbor = Porto dos Fogos
world-engine = Motor da Alvorada
back = Voltar
previous = ‹  Anterior
next = Próxima  ›
previous-page = Página anterior
next-page = Próxima página
cancel = Cancelar
dismiss = OK
main-menu = Menu
pair = { $first } · { $second }
points = { $score } pontos
per-move = { $points } por jogada
moves-count = { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }

## Unfinished games

saved-title = Jogos em andamento
saved-none = Nenhum jogo em andamento.
saved-summary = { $game } · { $score } pontos · { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
finish-saved = Encerrar
finish-saved-name = Encerrar: { $game }
finish-saved-question = Encerrar este jogo?
finish-saved-detail = { $game }
    Ele vai para o histórico como está e não poderá ser retomado.

## In play

moves-left = Jogadas
move = Jogada
board = Tabuleiro
score = Pontos
best-short = Recorde: { $best }
chain = Cascata ×{ $chain }
hint = Dica
best-move = Conselho
undo = Desfazer
redo = Refazer
new-game = Novo jogo
pause = Pausa
skip = Pular
play = Rodar
step = Avançar
step-back = Recuar
close = Fechar
end-game = Encerrar
to-next-stage = { $points } até a próxima etapa
target = Meta
stage-full = Etapa concluída!
tooltip-hint = Dica ({ $key-hint })
tooltip-best-move = Conselho: a melhor jogada ({ $key-best-move })
tooltip-undo = Desfazer ({ $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    })
tooltip-redo = Refazer ({ $system ->
        [mac] Shift+Cmd+Z
       *[other] Ctrl+Y
    })
tooltip-new-game = Novo jogo ({ $key-new-game })
tooltip-pause = Pausa (Esc)
tooltip-play = Rodar ou pausar ({ $key-pause })
goal-score = Alcance a meta
goal-collect = Colete gemas
goal-frost = Derreta o gelo
goal-stones = Quebre as pedras
goal-shackles = Rompa as correntes
goal-keys = Desça as chaves
goal-moss = Limpe o musgo
goal-fuses = Apague os pavios
goal-guardian = Derrote o guardião
goal-moves = { $moves ->
        [one] em { $moves } jogada
       *[other] em { $moves } jogadas
    }
praise-1 = Beleza!
praise-2 = Arrasou!
praise-3 = Sensacional!
praise-4 = Magnífico!
praise-5 = Lendário!
pairing-cross = Fogo cruzado!
pairing-wide-cross = Canhonaço!
pairing-two-bombs = Terremoto!
pairing-prism-gem = Trovoada!
pairing-prism-blaster = Meteoros!
pairing-prism-bomb = Fogaréu!
pairing-two-prisms = Supernova!
callout-finale-bonus = Bônus final
callout-moves-left = { $moves ->
        [one] Última jogada!
       *[other] Só { $moves } jogadas!
    }
callout-victory = Vitória!
callout-finale = { $moves ->
        [0] Final: { $moves } jogadas de sobra
        [one] Final: { $moves } jogada de sobra
       *[other] Final: { $moves } jogadas de sobra
    }
callout-shuffle = Travou! Embaralhando
three-stars = Você brilhou!
callout-won = Fase concluída!
callout-out-of-moves = Sem jogadas
callout-stuck = Sem saída
callout-fuse = Um pavio acabou
callout-time-up = Fim do tempo!
callout-finished = Fim de jogo
tip-shuffled = Não havia jogadas, então as gemas foram embaralhadas. Não custou nada.
tip-fire-special = Agora é só detonar: esta jogada ativa um especial.
tutorial-swap = Troque as duas gemas marcadas para alinhar três iguais. Clique em uma e depois na outra, ou arraste.
tutorial-chain = Quando as gemas caem e se alinham sozinhas, é uma cascata. Cada queda vale mais.
tutorial-hint = Empacou? A Dica é grátis. Toda jogada fica salva: pare quando quiser.

## Questions, before what cannot be taken back

undo-question = Desfazer a jogada?
best-move-question = Pedir conselho?
unrank-game = Este jogo ficará sem ranking: não entrará no seu top 10. A Dica é grátis.
unrank-level = Vencer nesta tentativa dará estrelas de prata, não de ouro. A Dica é grátis.
start-over-question = Recomeçar?
start-over = Recomeçar
start-over-kept = Esta tentativa fica nos seus jogos salvos, no menu.
start-over-daily = Só a primeira tentativa do Diário vale ranking. Esta fica salva, mas também sai do ranking se outra mostrar gemas que ela ainda não alcançou.
spoiler-question = Abrir este jogo?
spoiler-open = Abrir
spoiler-daily = Ele mostra as gemas do Diário de { $date }. Se você as vir antes, sua tentativa fica sem ranking.
spoiler-saved = Ele tem as mesmas gemas de um jogo seu em andamento. Se você for mais longe aqui, aquele fica sem ranking.
delete = Excluir
delete-name = Excluir: { $game }
delete-question = Excluir este jogo?
delete-detail = { $game }
    O registro e as jogadas somem de vez. As estrelas e insígnias ganhas ficam.
delete-daily-detail = { $game }
    O registro e as jogadas somem de vez, e o dia pode sair da sua sequência.
quit-unsaved-question = Sair sem salvar?
quit-unsaved-detail = Não foi possível salvar as últimas mudanças: { $cause }. Libere espaço ou conserte a pasta, e elas serão salvas em segundos.
quit-anyway = Sair mesmo

## Prompts

keys-menu = Setas: mover  ·  Enter: escolher  ·  Esc: voltar  ·  F1: teclas
keys-board = Setas: mover  ·  Espaço e seta: trocar  ·  { $key-hint }: dica  ·  { $system ->
        [mac] Cmd+Z
       *[other] Ctrl+Z
    }: desfazer  ·  F1: teclas
pad-menu = Direcional: mover  ·  A: escolher  ·  B: voltar
pad-board = Direcional: mover  ·  A e direção: trocar  ·  X: dica  ·  LB: desfazer  ·  Start: pausa

## Pause

paused = Pausado
resume = Retomar
restart = Reiniciar
moves-to-go = { $moves ->
        [0] Restam { $moves } jogadas
        [one] Resta { $moves } jogada
       *[other] Restam { $moves } jogadas
    }
pause-saved = Toda jogada fica salva: saia quando quiser.
pause-no-move = O jogo é salvo após a primeira jogada.
pause-recorded = O resultado deste jogo já está salvo.
pause-unsaved = As últimas mudanças ainda não foram salvas.

## Results

points-a-move = Pontos por jogada
longest-chain = Maior cascata
specials-made = Especiais criados
personal-best = Seu recorde: { $best }
still-needed = O que falta
so-close = Por pouco!
closeness = { $percent }% do caminho
new-record = Novo recorde!
new-best = Recorde!
stage-reached = Chegou à etapa { $stage }
top-ten = Top 10!
medal-bronze = Medalha de bronze
medal-silver = Medalha de prata
medal-gold = Medalha de ouro
next-medal = Próxima medalha: { $score }
try-again = De novo
claim-relic = Pegar a relíquia
claim-crown = Pegar a coroa
level-given-up = Fase não concluída
next-star = Mais { $points } pontos dariam a próxima estrela.
stars-assisted = Vitória com ajuda: as estrelas são de prata.
stars-rehearsed = Você já tinha visto estas gemas: as estrelas são de prata.
stars-chosen-seed = A semente foi escolhida: as estrelas são de prata.
stars-after-loss = Gemas já vistas dão estrelas de prata
streak-needs-every-move = O Diário só conta na sequência se você fizer todas as jogadas.
place-first = { $merit }: você superou seu recorde de { $old }.
place = { $place }º lugar no seu top 10: { $merit }.
moves-played = Jogadas feitas
more = Mais
place-only = Seu primeiro recorde. Agora supere!
unranked = Sem ranking
silver-stars = Vale prata
not-won = Sem vitória
unranked-file = Sem ranking: veio de um arquivo.
unranked-seed = Sem ranking: a semente foi escolhida.
unranked-locked = Não conta: a Jornada ainda não chegou a esta fase.
unranked-retry = Sem ranking: você já tinha visto estas gemas.
unranked-second-try = Sem ranking: foi retomado de uma análise.
unranked-undo = Sem ranking: você usou Desfazer.
unranked-best-move = Sem ranking: você usou o Conselho.
unranked-rebuilt = Sem ranking: o registro se perdeu e foi refeito pelas jogadas.
unranked-short = Sem ranking: é preciso fazer { $moves } jogadas ou mais.
play-again = Jogar de novo
keep-playing = Continuar
next-level = Próxima fase
same-gems = Repetir gemas
show-me = Me mostre
review = Análise
watch = Assistir
export = Exportar
map = Mapa

## Records

records-search = Buscar por modo, fase, pontos ou data
records-none-found = Nenhum jogo encontrado.
records-none = Nenhum jogo ainda.
records-none-endless = Nenhum jogo ainda. Termine um de { $moves } jogadas ou mais.

## Journey

chapter-of = Capítulo { $number } de { $count }
previous-chapter = Capítulo anterior
next-chapter = Próximo capítulo
locked = Bloqueado
play-level = Jogar
win-first = Vença a fase { $level } antes
gate-to = Portão: { $world }
gate-to-dawn = Porta da alvorada
gate-shut = Vença a fase { $level } para abrir.
chapter-complete = Capítulo concluído!
journey-complete = Jornada concluída!
onward = Avante
back-to-map = Voltar ao mapa
chapter-1-relic = A Esmeralda Vaga-Lume
chapter-1-story = Ela iluminou o prado por mil verões. Agora ilumina seu caminho para o norte, rumo ao gelo.
chapter-2-relic = A Estrela de Neve
chapter-2-story = A geleira a entrega com um suspiro. Além da serra, o céu está vermelho de brasas.
chapter-3-relic = O Rubi em Brasa
chapter-3-story = Ele ainda guarda o calor do vulcão. Daqui o rio desce e segue até o fundo do mar.
chapter-4-relic = A Pérola do Kraken
chapter-4-story = O kraken deixa você levá-la, só desta vez. Falta achar uma luz, no alto da cidadela.
chapter-5-relic = A Coroa de Estrelas
chapter-5-story = As cinco luzes estão em casa, e a coroa é sua. Mas a manhã não chega: três guardiões seguram a alvorada.
chapter-6-relic = A Semente-Coração
chapter-6-story = O golem enfim adormece, e a mata abre passagem. Lá embaixo, fogos desabrocham sobre a água.
chapter-7-relic = A Faísca do Dragão
chapter-7-story = O dragão se curva e entrega a última faísca. É o bastante para acender o motor acima das nuvens.
chapter-8-relic = O Sol da Manhã
chapter-8-story = A coruja fecha as asas, a grande roda gira, e lá vem o sol. Bom dia, e obrigado por jogar.
with-help = { $stars } com ajuda
stars-count = { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }

## Settings

setting-effects = Efeitos sonoros
setting-music = Música
setting-mute = Mudo ({ $key-mute })
setting-speed = Ritmo da animação
setting-reduced-motion = Menos movimento
setting-high-contrast = Alto contraste
setting-idle-hint = Dica automática
setting-fullscreen = Tela cheia ({ $system ->
        [mac] Ctrl+Cmd+F
       *[other] F11
    })
setting-language = Idioma
settings-sound = Som
settings-picture = Imagem
settings-general = Geral
on = Sim
off = Não
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
language-system = Sistema

## How to play

how-page-basics = Como jogar
how-page-specials = Criar especiais
how-page-blasts = Ativar especiais
how-page-modes = Modos
how-page-levels = Na Jornada
how-page-acting = Eles revidam
how-swap = Alinhe três
how-swap-text = Clique em duas vizinhas, ou arraste uma, para trocá-las. Três ou mais iguais em linha ou coluna somem.
how-chain = Faça cascatas
how-chain-text = Cada gema vale 10 pontos. Fileiras formadas na queda valem o dobro, depois o triplo, e assim vai.
how-help = Peça ajuda
how-help-text = A Dica é grátis. Desfazer e Conselho também ajudam, mas deixam o jogo sem ranking.
how-keys = Teclado e controle
how-keys-text = Mova com as setas ou WASD. Para trocar, aperte Espaço (ou A no controle) e uma direção.
how-blaster = Raio
how-blaster-text = Alinhe quatro para criar um. O Clássico não tem especiais.
how-bomb = Bomba
how-bomb-text = Alinhe em L, em T ou em cruz.
how-prism = Prisma
how-prism-text = Alinhe cinco para criar um.
how-row = Alinhe o raio
how-row-text = Ele limpa a linha ou a coluna, no sentido das listras.
how-square = Alinhe a bomba
how-square-text = Ela limpa o quadrado ao redor.
how-color = Troque o prisma
how-color-text = Ele leva todas as gemas da cor com que é trocado.
how-combine = Combos
how-combine-text = Troque dois especiais e a explosão é bem maior. Teste cada dupla.
how-endless = Clássico e Zen
how-endless-text = Encha a barra para passar de etapa, sem fim. O Zen tem especiais. Mais cores, mais desafio.
how-timed = Tempo
how-timed-text = Pontue o máximo em 90 segundos e busque a medalha. O tempo corre após a primeira jogada.
how-daily = Diário
how-daily-text = Trinta jogadas, as mesmas gemas para todo mundo no dia e três medalhas em disputa.
how-journey = Jornada
how-journey-text = 96 fases, e sempre dá para vencer. Com ajuda ou com gemas já vistas, as estrelas são de prata.
how-frost = Gelo
how-frost-text = Elimine uma gema sobre ele para derreter uma camada.
how-stones = Pedras
how-stones-text = Caem, mas não podem ser trocadas. Elimine gemas ao lado ou use explosões.
how-shackled = Correntes
how-shackled-text = Prendem a gema até uma fileira ou explosão. As outras passam direto.
how-key = Chaves
how-key-text = Nada as destrói. Elimine as gemas de baixo para levá-las até o fundo.
how-moss = Musgo
how-moss-text = Elimine gemas ao lado dele. Se a jogada não limpar nada, ele cresce onde brotou.
how-fuses = Pavios
how-fuses-text = Elimine a gema antes que o número chegue a zero, ou você perde a fase.
how-conveyors = Esteiras
how-conveyors-text = Após cada jogada, levam as peças uma casa adiante. Fileiras formadas assim valem.
how-guardian = Guardiões
how-guardian-text = Elimine gemas ao lado para atingi-los. Quando o número zera, atacam as gemas marcadas.

## Notices

notice-damaged = Um arquivo danificado foi guardado como { $path }. A última cópia boa, se havia uma, está em uso.
notice-newer = Um arquivo de um Gemfall mais novo foi guardado, intacto, como { $path }.
notice-cannot-read = Não foi possível ler { $path }: { $cause }
notice-cannot-write = Não foi possível salvar: { $cause }. Pode continuar: o jogo tenta de novo a cada poucos segundos.
notice-all-written = O jogo voltou a salvar. Nada se perdeu.
notice-cannot-export = Não foi possível exportar: { $cause }
notice-game-kept = Seu último jogo está salvo. Retome pelo menu.
notice-settings-reset = { $count ->
        [one] A opção { $keys } não foi reconhecida e voltou ao padrão.
       *[other] As opções { $keys } não foram reconhecidas e voltaram ao padrão.
    }
notice-records-rebuilt = { $count ->
        [one] { $count } jogo tinha sumido do histórico e está de volta.
       *[other] { $count } jogos tinham sumido do histórico e estão de volta.
    }
notice-cannot-open = Não foi possível abrir o jogo: { $cause }
notice-exported = Exportado para { $path }
notice-muted = Som desligado. { $key-mute } liga de novo.
notice-unmuted = Som ligado.
notice-no-deal = Não achei sorteio desta fase que dê para vencer.
notice-no-win = Não achei como vencer com estas gemas.

## When the game cannot go on.

failure-display = { $system ->
        [linux] Não foi possível abrir uma janela. Execute o Gemfall em um ambiente X11 ou Wayland (é preciso definir DISPLAY ou WAYLAND_DISPLAY).
            No Debian ou Ubuntu, ele precisa de: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libwayland-client0
       *[other] Não foi possível abrir uma janela. Inicie o Gemfall pela área de trabalho, e não por um terminal remoto ou um serviço.
    }
failure-graphics = { $system ->
        [windows] Nenhum driver de vídeo funciona. Baixe o mais recente pelo Windows Update ou com o fabricante da sua placa de vídeo.
        [mac] Nenhum dispositivo gráfico funciona. O Gemfall precisa do Metal: reinicie o Mac e atualize o macOS.
       *[linux] Nenhum driver de vídeo funciona. Instale ou atualize um para Vulkan ou OpenGL.
            No Debian ou Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers libegl1
    }
failure-crash = Desculpe, o Gemfall parou de funcionar.
failure-saved = Todas as jogadas estão salvas.
failure-unsaved = Não foi possível salvar as últimas jogadas.
failure-cause = Causa: { $cause }
failure-log = Os detalhes estão em { $path }
failure-no-log = Não foi possível gravar o log: { $cause }
