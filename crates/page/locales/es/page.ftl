# Translated by a language model. No speaker has checked it.

title = Fieldtag
title-of-screen = { $screen } · { $project } · Fieldtag
screens = Pantallas
ask = Preguntas
text = Texto
export = Exportar
settings = Ajustes
cancel = Cancelar
close = Cerrar
try-again = Reintentar
to-start = Volver al inicio
opening = Leyendo sus textos…
words = Palabras
progress = Avance
team = Equipo
add = Agregar
none = Ninguno
any = Cualquiera
on = sí
off = no
percent = { $value }%
preferences = Idioma y tamaño del texto
language = Idioma
translation-note = Las traducciones al español, francés y árabe las hizo un modelo de lenguaje. Ningún hablante las ha revisado.
text-size = Tamaño del texto

## Start

pitch = Etiquete un texto en cualquier lengua respondiendo unas preguntas.
privacy = Fieldtag pregunta por la palabra más útil, aprende de su respuesta y etiqueta el resto. Su texto nunca sale de esta computadora.
try-sample = Probar el ejemplo
sample-name = Ejemplo
sample-about = Un cuento breve en inglés, escrito por un modelo de lenguaje.
drop-here = Suelte aquí sus textos: texto simple, Word, FLEx, ELAN, Toolbox, una hoja de cálculo o CoNLL-U. También un diccionario, un modelo o un archivo de proyecto.
choose-files = Elegir archivos
paste = O pegue un texto
use-pasted = Usar este texto
pasted-name = Texto pegado
projects = Proyectos en este navegador
begun = iniciado: { $date }
untitled = Sin título
never-backed-up = sin respaldo
backed-up = respaldado: { $date }
locked-badge = bloqueado
to-lab = El Laboratorio: comparar métodos con un archivo etiquetado
offline-ready = Listo para usar sin conexión
update-ready = Hay una nueva versión. Se iniciará cuando se cierren todas las pestañas de Fieldtag.
update-now = Es mi única pestaña: iniciarla ya
invitation = Le invitan a un proyecto
invitation-from = El archivo de proyecto viene de
invitation-about = Si acepta, se descarga y se guarda en este navegador. Su nombre acompaña a sus respuestas. No se envía nada: para entregar su trabajo, descargue el archivo de proyecto en la pantalla Equipo.
agree-and-start = Aceptar y empezar

## Import

new-project = ¿Se leyó bien?
project-name = Nombre del proyecto
texts = Textos
more-texts = Agregar más textos o una lengua emparentada
reading = Leyendo el archivo
leave-out = Excluir
file-size = { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    } en { $sentences ->
        [one] 1 oración
       *[other] { $sentences } oraciones
    }.
list-size = Una lista de { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }.
already-tagged = { $count ->
        [one] 1 palabra ya tiene etiqueta, que cuenta como puesta por una persona.
       *[other] { $count } palabras ya tienen etiqueta, que cuenta como puesta por una persona.
    }
splitting = Cambiar cómo se separan palabras y oraciones
as-it-is = Tomar el texto tal cual: los espacios separan palabras y cada línea es una oración
line-ends-sentence = Cada línea nueva inicia una oración
signs-anywhere = Signos que son letras en esta lengua
signs-inside = Signos que son letras solo dentro de una palabra
related = Lengua emparentada
related-about = Un corpus CoNLL-U etiquetado de una lengua muy cercana puede ayudar a Fieldtag a arrancar. Sirve para aprender y no se exporta.
add-related = Agregar lengua emparentada
tags = Etiquetas
tags-universal = Las 17 clases de palabras universales
tags-own = Las { $count } etiquetas del archivo: { $some }
tags-typed = Mis propias etiquetas
tags-typed-about = Una etiqueta por línea. Puede agregar una pista tras dos puntos, como en “N: una cosa o persona”.
start-tagging = Empezar a etiquetar
add-to-project = Agregar al proyecto

encoding = Codificación
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Europa occidental (Windows-1252)
encoding-windows-1250 = Europa central (Windows-1250)
encoding-windows-1251 = Cirílico (Windows-1251)
encoding-windows-1253 = Griego (Windows-1253)
encoding-windows-1254 = Turco (Windows-1254)
encoding-windows-1255 = Hebreo (Windows-1255)
encoding-windows-1256 = Árabe (Windows-1256)
encoding-windows-1257 = Báltico (Windows-1257)
encoding-windows-1258 = Vietnamita (Windows-1258)
encoding-windows-874 = Tailandés (Windows-874)
encoding-macintosh = Europa occidental (Mac Roman)
encoding-koi8-r = Cirílico (KOI8-R)
encoding-gb18030 = Chino (GB 18030)
encoding-shift_jis = Japonés (Shift JIS)
encoding-euc-kr = Coreano (EUC-KR)

unread-file = Un archivo que no se pudo leer
tags-model = Las { $count } etiquetas del modelo
from-model = Sus sugerencias son solo pistas. Lo que usted responda vale más.
dictionary = Diccionario
is-dictionary = Usarlo como diccionario de palabras conocidas, no como palabras por etiquetar
is-checked = Una persona revisó estas etiquetas y lemas. Si no, son solo pistas.
derivations = La etiqueta de una palabra sale de sus morfemas:
parts = Cambiar qué contiene cada nivel, marcador, columna o sistema de escritura
field-sheet = Hoja
field-words = Palabras u oraciones
field-tags = Etiquetas
field-lemmas = Lemas
field-morphemes = Morfemas
field-glosses = Glosas
field-translations = Traducciones
field-frequencies = Frecuencias
field-sentences = Números de oración
twin = Este texto es casi igual a { $name }.
twin-replace = Reemplazarlo por esta versión más nueva. Las palabras que no cambiaron conservan sus respuestas.
twin-skip = Excluir este archivo, para no contar el texto dos veces
twin-add = Agregarlo como otro texto
kinship = Ayuda probable: { $score }

## Ask

sentence = La oración
announce = La palabra es “{ $word }”.
prompt = ¿Qué clase de palabra es?
prompt-second-look = Mire otra vez: ¿qué clase de palabra es?
prompt-one-of = Elija todas las clases posibles.
prompt-lemma = ¿Cuál es su forma de diccionario?
task = Trabajar en
task-tags = Etiquetas
task-lemmas = Lemas
task-both = Ambos
proposals = Lemas probables
type-lemma = O escriba otro
edit-guess = Editar sugerencia
letters = Letras del texto
accept-typed = Es “{ $lemma }”
guess = sugerencia
accept-guess = Aceptar sugerencia: { $tag }
accept-chosen = Es una de estas { $count }
no-guess = Sin sugerencia
changed = { $count ->
        [0] Su respuesta no cambió otras palabras.
        [one] Su respuesta cambió 1 palabra más.
       *[other] Su respuesta cambió otras { $count } palabras.
    }
one-of = Una de varias
not-a-word = No es palabra, u otra lengua
skip = Saltar
skip-with-note = Saltar con nota
note-label = Una nota para el responsable del proyecto
other-places = Otros lugares
occurrences = { $count ->
        [one] La palabra aparece en 1 lugar más
       *[other] La palabra aparece en otros { $count } lugares
    }
undo = Deshacer
find-tag = Escriba una etiqueta y pulse Enter
key-enter = Enter
key-space = Espacio
key-delete = Supr
key-backspace = ⌫
finished = No quedan preguntas.
finished-about = Todas las palabras tienen respuesta o se saltaron. Puede descargar el corpus o agregar otro texto en Ajustes.
drill-finished = No hay más palabras para esto.
guess-hidden = Sugerencia oculta para esta palabra
choose-recording = Elegir la grabación
recording-failed = No se pudo reproducir. Elija otra
listen = Escuchar
key-home = Inicio
tour = Un breve recorrido
tour-1 = Fieldtag marca una palabra. Toque la clase de palabra que es aquí, o pulse la tecla que muestra ese botón.
tour-2 = El botón de borde punteado es la sugerencia de Fieldtag. Enter la acepta. Si tiene dudas, use Saltar; Deshacer retira una respuesta.
tour-3 = Cada respuesta se guarda al instante y le enseña a Fieldtag sobre las demás palabras. Avance muestra hasta dónde ha llegado.
skip-tour = Saltar recorrido
checks-left = Prueba a ciegas con palabras al azar. Por responder: { $count }.
practice-start = Practique con palabras que ya respondió el responsable. No se guarda nada.
practice-right = Sí: “{ $word }” es { $value }. Aciertos: { $right } de { $given }.
practice-wrong = El responsable dijo que “{ $word }” es { $value }. Aciertos: { $right } de { $given }.
back-to-questions = Volver a las preguntas

## Status

answers = { $count ->
        [one] 1 respuesta
       *[other] { $count } respuestas
    }
saved = Guardado
saving = Guardando…
not-saved = Sin guardar
save-failed = Sus últimas respuestas no están guardadas.
download-work = Descargar el trabajo
training = Estudiando el texto
training-stopped = El estudio está detenido.
stop = Detener
resume = Reanudar
on-cpu = Aprende con la CPU
on-webgpu = Aprende con WebGPU
back-up-now = Respaldar ahora
resume-backups = Reanudar respaldos
who-is-there = ¿Quién responde?
someone-else = Otra persona
join = Unirse
locked = Este proyecto está bloqueado
passphrase = Frase secreta
unlock = Desbloquear

## Text

text-about = Elija una palabra para corregirla. Muévase con las flechas; la tecla de una etiqueta la asigna.
legend-answered = respondida
legend-imported = del archivo
legend-machine = sugerencia
legend-untagged = aún sin etiqueta
no-tag = –
not-a-word-short = no es palabra
previous = Anterior
next = Siguiente
page-of = Página { $page } de { $pages }
legend-doubtful = sugerencia dudosa
which-text = Texto
chosen-word = La palabra elegida
lemma = Lema
spelling = Escritura (un espacio la divide)
save-value = Guardar: { $name }
confirm-sentence = Confirmar la oración
next-doubt = Siguiente dudosa
join-words = Unir a la siguiente
start-sentence = Iniciar oración aquí
join-sentences = Unir a la oración anterior

## Words

lexicon = Léxico
concordance = Concordancia
review = Por revisar
form = Forma
forms = Formas
tag = Etiqueta
count = Cantidad
checked = Revisadas
starts-with = Empieza con
ends-with = Termina en
tag-before = Etiqueta anterior
tag-after = Etiqueta siguiente
entries-found = { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    }
occurrences-found = { $count ->
        [one] 1 aparición
       *[other] { $count } apariciones
    }
see-in-text = Ver en el texto
select-word = Seleccionar “{ $word }”
select-guesses = Seleccionar las que solo tienen sugerencia
select-about = Seleccione apariciones para cambiarlas juntas.
selected = Las apariciones seleccionadas
set-tag = Su etiqueta
each-guess = La sugerencia de cada una
set-tags = Asignar etiquetas
set-lemma = Su lema
set-lemmas = Asignar lemas
oddities = Respuestas que podrían ser descuidos
no-oddities = Ninguna respuesta se aparta de las demás.
odd-because = { $count ->
        [one] Esta palabra es { $value } en 1 respuesta más.
       *[other] Esta palabra es { $value } en otras { $count } respuestas.
    }
change-to = Cambiar a { $value }
keep-value = Dejar { $value }
skips = Notas y palabras saltadas ({ $count })
skipped-by = Saltada por { $name }
answer-it = Responder

## Progress

axis-answers = Respuestas
axis-accuracy = Exactitud (%)
axis-confidence = Confianza (%)
whole-corpus = Exactitud estimada de las { $count } palabras
guesses-alone = Solo de las { $count } palabras con sugerencia
interval = Intervalo del 90%: de { $low } a { $high }
advice-go-on = Siga respondiendo.
advice-slowing = Las preguntas ya aportan poco. Siga si necesita cada punto.
advice-stop = Puede dejar de responder. Ahora rinde más revisar el texto.
advice-done = Todas las palabras tienen un valor dado por una persona.
next-hundred = Otras 100 respuestas probablemente sumen { $points } puntos.
latest-changed = Las últimas { $count } respuestas cambiaron el { $share } de las sugerencias.
confusions = Confusiones más frecuentes
about-words = { $count ->
        [one] cerca de 1 palabra
       *[other] unas { $count } palabras
    }
run-checks = Probar { $count } palabras al azar
checks-so-far = { $count ->
        [0] Las pruebas a ciegas reducen el intervalo y cuentan como respuestas.
        [one] 1 prueba a ciegas hasta ahora.
       *[other] { $count } pruebas a ciegas hasta ahora. Cada una reduce el intervalo y cuenta como respuesta.
    }
estimate-about = No se cuenta la puntuación, y los valores de las personas se dan por correctos. La estimación es la confianza de Fieldtag, corregida según sus resultados en otras lenguas y las pruebas a ciegas que usted haga.
gold = Medir con un archivo de referencia
gold-about = Fieldtag etiqueta las palabras de un archivo revisado por una persona y cuenta cuántas acierta. No aprende de ese archivo. Use un texto que no esté en este proyecto.
choose-gold = Elegir archivo de referencia
gold-tags = Etiquetas correctas, de { $count }
gold-lemmas = Lemas correctos, de { $count }

## Team

person = Persona
people = Personas
unnamed = Sin nombre
your-name = Su nombre
add-person = Agregar persona
skipped = Saltadas
seconds-each = Segundos c/u
accepted-guess = Aceptó la sugerencia
is-lead = Responsable
set-aside = Apartar
is-lead-label = { $name } es responsable
set-aside-label = Apartar las respuestas de { $name }
practise = Practicar
practise-about = Pruebe con palabras que ya respondió el responsable y vea cómo le va.
exchange = Trabajar en varias computadoras
swap = Intercambiar con otra computadora
swap-about = Intercambiar combina un archivo de proyecto de otra computadora, reparte nuevas preguntas y escribe todo en ese archivo. Llévelo allá e intercambie de nuevo.
merge-files = Combinar archivos de proyecto
download-project = Descargar archivo de proyecto
merged = Combinado. Entradas nuevas: { $count }.
swapped = Combinado y escrito en el archivo. Entradas nuevas: { $count }.
swapped-download = Combinado. Entradas nuevas: { $count }. Lleve el archivo descargado a la otra computadora.
invite = Invitar con un enlace
invite-about = Suba el archivo de proyecto a un servidor web y escriba aquí su dirección. Cualquiera con el enlace puede leer el proyecto, salvo que esté bloqueado.
invite-address = Dirección del archivo de proyecto
deal = Repartir el trabajo
deal-about = Cada persona recibe palabras distintas, salvo una parte que todos responden sin ver la sugerencia. Con esa parte se mide el acuerdo.
overlap = Parte que todos responden
deal-out = Repartir
dealt = Repartido entre { $names }, con { $share } en común.
agreement = Acuerdo
no-agreement = Aún no hay dos personas que hayan respondido la misma palabra.
layer = Capa
raw-agreement = Iguales
kappa = Kappa de Cohen
disputes = Desacuerdos ({ $count })
disputes-about = Elija la opción correcta. Mientras tanto, se considera que la palabra tiene una de estas etiquetas, y las correcciones esperan.
spelled = Escrita { $text }
joined-to-last = Unida a la palabra anterior
tag-merged = { $tag } combinada con { $into }
tag-named = Etiqueta { $tag } { $hint }
text-removed = { $name } quitado o reemplazado
text-kept = { $name } conservado, como lo leyó esta persona

## Export

export-summary = Las personas etiquetaron { $human } de las palabras, y Fieldtag sugirió las otras { $rest }.
export-no-guesses = Las personas etiquetaron { $human } de las palabras. Fieldtag aún no tiene sugerencias para las otras { $rest }.
export-while-training = Fieldtag sigue estudiando. Sus sugerencias serán mejores cuando termine.
export-contents = Qué incluir
export-all = Respuestas humanas y sugerencias marcadas como tales
export-human = Solo respuestas humanas
download = Descargar
export-lemmas = Las personas dieron { $count } de estos lemas. Fieldtag sugiere los que faltan.
all-texts = Todos los textos
format = Formato
output-original = El formato propio de cada texto
output-conllu = CoNLL-U
output-flextext = FLEx, solo con categorías de personas
output-flextext-with-guesses = FLEx con sugerencias, no para importar en FLEx
output-eaf = ELAN
output-toolbox = Toolbox
output-xlsx = Excel, una palabra por fila
output-csv = CSV, una palabra por fila
output-tsv = TSV, una palabra por fila
output-vertical = Texto vertical
output-slash = Texto palabra/ETIQUETA
output-lexicon = Léxico en TSV
output-lexicon-csv = Léxico en CSV
output-lexicon-xlsx = Léxico para Excel
output-lift = Léxico en LIFT
backup = Respaldo
backup-about = El archivo de proyecto contiene los textos, las etiquetas y todas las respuestas. Suéltelo en la página de inicio de cualquier Fieldtag para continuar.
storage-kept = El navegador aceptó conservar este proyecto, pero se eliminaría al borrar sus datos.
storage-not-kept = El navegador no prometió conservar este proyecto, y puede eliminarlo si falta espacio o tras una larga ausencia.
no-backup = No se ha hecho ningún respaldo en esta computadora.
last-backup = Último respaldo: { $date }. Cambios desde entonces: { $count }.
back-up-automatically = Respaldo automático en un archivo
backs-up-to = Se respalda en { $name } mientras usted trabaja.
backup-paused = Los respaldos en { $name } están en pausa hasta que vuelva a permitirlos.
stop-backups = Detener respaldos automáticos
use-it = Etiquetar un texto nuevo
drop-to-tag = Suelte aquí un texto para etiquetarlo. No se agrega al proyecto.
tag-pasted = Etiquetar este texto
format-of-tagged = Guardar el texto etiquetado como
download-tagged = Descargar texto etiquetado
model = Modelo
model-warning = El modelo contiene palabras de su corpus. Compártalo solo con quienes puedan ver el corpus.
model-about = Con él, el comando “fieldtag tag” etiqueta otros textos. Para iniciar un proyecto de un dialecto vecino, suéltelo en la página de inicio junto con los nuevos textos.
download-model = Descargar el modelo

## Settings

edit-tags = Renombrar las { $count } etiquetas o cambiar sus pistas
tag-name = Nombre
tag-hint = Pista
new-tag = Nueva etiqueta
add-tag = Agregar etiqueta
merge-from = Combinar la etiqueta
merge-into = con
merge = Combinar
merge-confirm = Toda palabra etiquetada { $from } pasará a { $into }, y { $from } desaparecerá. ¿Combinarlas?
remove = Quitar de esta computadora
remove-confirm = Esto elimina de este navegador “{ $project }”, sus textos y todas sus respuestas. No se puede deshacer.

advanced = Ajustes avanzados
recipe = Receta
recipe-quick = Rápida: aprende de cada respuesta
recipe-paper = Artículo: la red del artículo de CRAL, por lotes
strategy = Elección de preguntas
strategy-cral-reach = CRAL con alcance
strategy-cral = CRAL
strategy-uns = Incertidumbre (UNS)
strategy-qbc = Comité (QBC)
strategy-rand = Al azar
batch = Respuestas entre rondas de aprendizaje
decoder = Última capa de la red
decoder-crf = CRF
decoder-softmax = Softmax
cross-view = Entrenamiento de vistas cruzadas
device = Dónde se entrena la red en esta computadora
device-automatic = Automático: lo más rápido
device-cpu = CPU
device-webgpu = WebGPU, si el navegador lo tiene
check-webgpu = Comprobar WebGPU
checking = Comprobando…
webgpu-agrees = WebGPU da los mismos resultados que la CPU (diferencia máxima: { $gap }).
webgpu-differs = WebGPU da resultados distintos a los de la CPU (diferencia máxima: { $gap }). Elija CPU.
webgpu-missing = Este navegador no tiene WebGPU, así que se usa la CPU.

remove-short = Quitar
remove-file = Quitar { $name }
remove-text-confirm = ¿Quitar { $name } del proyecto? Queda en el historial del proyecto, así que sus respuestas vuelven si agrega otra vez el mismo archivo.
remove-at-risk = { $count ->
        [0] No falta ninguna respuesta en el último respaldo.
        [one] 1 cambio no está en ningún respaldo.
       *[other] { $count } cambios no están en ningún respaldo.
    }
remove-now = Eliminar para siempre
font = Fuente
font-about = Si sus letras no se ven bien, elija un archivo TTF, OTF o WOFF. Viaja con el proyecto.
choose-font = Elegir una fuente
lock = Bloquear con frase secreta
lock-about = Así se cifran los textos, las respuestas y los archivos de proyecto, y el proyecto se bloquea tras diez minutos sin uso. Su nombre sigue visible, y las exportaciones no se cifran. Lo más seguro es bloquear un proyecto al crearlo.
passphrase-warning = Nadie puede recuperar una frase secreta perdida.
new-passphrase = Nueva frase secreta
passphrase-again = Repítala
passphrase-short = Use al menos { $count } letras. Lo mejor son varias palabras.
passphrase-differs = Las dos no coinciden.
set-passphrase = Poner frase secreta
change-passphrase = Cambiar frase secreta
remove-passphrase = Quitar frase secreta
lock-now = Bloquear ya

## Lab

lab = El Laboratorio
lab-about = Suelte un treebank etiquetado o una lista de palabras. Sus propios valores responden las preguntas, y cada método se evalúa con texto que no ha visto.
lab-pool = Elegir archivo etiquetado
lab-test = Elegir archivo de prueba
lab-related = Agregar treebanks emparentados
lab-files-about = Sin archivo de prueba, se reserva un cuarto del archivo etiquetado. La receta Artículo tarda minutos por ejecución.
lab-learners = Algoritmos
lab-seeds = Semillas
lab-run = { $count ->
        [one] Iniciar 1 ejecución
       *[other] Iniciar { $count } ejecuciones
    }
lab-running = Ejecución { $run } de { $runs }
lab-results = Resultados
lab-curves-svg = Curvas en SVG
lab-reliability-svg = Fiabilidad en SVG
lab-target = Exactitud meta (%)
lab-method = Método
lab-least = Mínimo
lab-greatest = Máximo
lab-needed = Respuestas hasta la meta
lab-leads = Ventaja media de cada fila sobre cada columna, en puntos
lab-analyses = Análisis
lab-syncretic = Tipos sincréticos (%)
lab-distance = Distancia
lab-confusion = Confusión (%)
lab-purity = Pureza (%)
lab-overlap = Coincidencia con el oráculo (%)
lab-coverage = Cobertura (%)
lab-calibration = Error de calibración (%)

## Failures

failure-storage = Falló el almacenamiento del navegador ({ $cause }). Libere espacio en el disco o salga de la navegación privada.
failure-newer-data = Estos proyectos los guardó un Fieldtag más nuevo y se dejaron como están. Cierre todas las pestañas de Fieldtag y ábralo de nuevo con conexión.
failure-no-project = Este proyecto no está en este navegador. Quizá se quitó o se creó en otra computadora.
failure-worker = El trabajo en segundo plano de Fieldtag se detuvo ({ $cause }). Las respuestas guardadas están a salvo. Reintente o recargue la página.
failure-download = No se pudo cargar una parte de Fieldtag ({ $file }). Revise la conexión y recargue la página.
failure-unreadable = { $file }: No se pudo leer el archivo. Compruebe que sea un archivo y no una carpeta, y elíjalo de nuevo.
failure-unwritable = No se pudo escribir { $file }. Compruebe que su disco esté conectado y tenga espacio, y reintente.
failure-font = { $file }: No es una fuente que el navegador pueda usar. Elija un archivo TTF, OTF o WOFF.
failure-link = No se pudo obtener un archivo de proyecto de { $address }. Revise el enlace y la conexión. Si el servidor no deja que otros sitios lo obtengan, descargue el archivo y suéltelo en la página de inicio.
failure-locked = Este proyecto está bloqueado en este navegador. Primero ábralo y escriba su frase secreta.
failure-damaged = Parte de este proyecto está dañada en el almacenamiento del navegador y se dejó como está. Abra su último respaldo en otro navegador.

## The universal tags

tag-NOUN = Sustantivo
hint-NOUN = Persona, cosa o idea
tag-VERB = Verbo
hint-VERB = Hacer o suceder
tag-ADJ = Adjetivo
hint-ADJ = Cómo es algo
tag-ADV = Adverbio
hint-ADV = Cómo, cuándo o dónde
tag-PRON = Pronombre
hint-PRON = Por un sustantivo: ella, yo
tag-PROPN = Nombre propio
hint-PROPN = De persona, lugar o grupo
tag-DET = Determinante
hint-DET = Cuál: el, este, cada
tag-ADP = Adposición
hint-ADP = Con un sustantivo: en, a, de
tag-AUX = Auxiliar
hint-AUX = Tiempo o modo: ha, está
tag-NUM = Número
hint-NUM = Cuántos: dos, 15
tag-CCONJ = Conjunción
hint-CCONJ = Une iguales: y, o, pero
tag-SCONJ = Subordinante
hint-SCONJ = Abre cláusula: si, porque
tag-PART = Partícula
hint-PART = Palabrita gramatical: no
tag-INTJ = Exclamación
hint-INTJ = Va sola: ay, sí, hola
tag-PUNCT = Puntuación
hint-PUNCT = Punto, coma, comillas
tag-SYM = Símbolo
hint-SYM = Signo por palabra: %, $, +
tag-X = Otra
hint-X = Ninguna de las demás clases
