# Translated by a language model. No speaker has checked it.

# Each message says the cause, then the remedy.

problem-in-file = { $file }: { $cause }
problem-at-line = { $file }, línea { $line }: { $cause }

## Limits

FileTooLarge = El archivo supera los { $detail } MB. Divídalo en archivos más pequeños.
ExpandsTooFar = Descomprimido, el archivo superaría los { $detail } MB. Divídalo en archivos más pequeños.
TooManyWords = Con estas etiquetas, un proyecto admite hasta { $detail } palabras. Reparta los textos en varios proyectos.
TooManyTags = Un proyecto admite hasta { $detail } etiquetas distintas. Use la otra columna de etiquetas o combine algunas.
WordTooLong = Aquí hay una palabra de más de { $detail } letras. Ponga espacios entre las palabras.
NoWords = El archivo no tiene palabras. Elija uno que tenga texto.
AlreadyAdded = Este texto ya está en el proyecto, como { $detail }. No hace falta agregarlo de nuevo.

## Text

UnknownEncoding = “{ $detail }” no es el nombre de una codificación. Use un nombre como utf-8 o windows-1252.
WrongEncoding = El texto no está en la codificación { $detail }; quizá use una página de códigos antigua. Elija su codificación o guárdelo como UTF-8.
NotText = Fieldtag no lee este tipo de archivo. Guárdelo como texto simple, docx, xlsx o CSV; si es un zip de textos, descomprímalo.
OtherFormat = Esto parece { $detail }, que Fieldtag no lee. Exporte el texto como texto simple, docx, xlsx o CSV.
Mislabelled = El nombre del archivo indica { $detail }, pero contiene otra cosa. Expórtelo de nuevo o póngale la extensión que corresponda a su contenido.
BadXml = El XML está incompleto o dañado ({ $detail }). Exporte o copie el archivo de nuevo.
XmlEntities = El XML define entidades o anida elementos sin fin, cosa que no hace ninguna herramienta lingüística. Expórtelo de nuevo desde el programa que lo creó.
BadZip = El archivo está incompleto o dañado ({ $detail }). Guárdelo o cópielo de nuevo.
Unspaced = El texto no tiene espacios entre las palabras. Primero sepárelas con espacios.

## CoNLL-U

ColumnCount = Esta línea tiene { $detail } columnas separadas por tabuladores, y CoNLL-U tiene 10. Déjela con 10, con _ en las vacías.
EmptyColumn = La columna { $detail } está vacía. Escriba _ donde no haya valor.
BadId = “{ $detail }” no es un número de palabra. Empiece la línea con un número como 1, un rango como 1-2, o # para un comentario.
WordOutOfOrder = El siguiente número debería ser { $detail }. Numere cada oración desde 1, con una línea en blanco entre oraciones.
BadRange = El rango { $detail } no abarca las palabras que le siguen. Haga que vaya de la palabra siguiente a una posterior de la oración.
MisplacedComment = Hay un comentario dentro de una oración. Póngalo encima de la oración o deje una línea en blanco antes.
EmptySentence = Después de estas líneas no hay palabras. Quítelas o agregue la oración.

## Tiers, markers and columns

StandOff = El archivo no tiene columna FORM: solo remite a palabras que están en otro archivo. Use ese archivo.
RaggedRow = Esta línea no tiene las { $detail } columnas que nombra la primera. Póngale la misma cantidad, con comillas en las celdas CSV que contengan una coma.
NoSuchPart = El archivo no tiene ese nivel, marcador, columna o sistema de escritura. Elija entre estos: { $detail }.
NoChoices = Un archivo { $detail } no tiene niveles, marcadores ni columnas para elegir. Omita esa opción.
NeedsOriginal = Este formato se escribe agregando datos a un archivo que ya venía en él, y este es { $detail }. Elija CoNLL-U o una tabla.
UnnamedColumns = No está claro qué columna tiene las palabras. Nombre las columnas en la primera fila, por ejemplo word, tag y lemma, o sentence y translation.
OpenQuote = Unas comillas abren aquí una celda y nunca se cierran. Ciérrelas o guarde la tabla de nuevo desde una hoja de cálculo.
DateForWord = La hoja de cálculo convirtió la palabra de esta fila en una fecha o un error. Dé formato de texto a la columna y escriba la palabra de nuevo.
TooManyRows = Una hoja admite hasta { $detail } filas y 32 767 letras por celda. Exporte como CSV.
BadFrequency = “{ $detail }” no es una frecuencia. Escriba un número entero sin separadores.

## Tags

TooFewTags = Se necesitan al menos dos etiquetas. Escriba una por línea.
TagNameTaken = Ya hay una etiqueta llamada “{ $detail }”. Elija otro nombre o combine las dos.

LastText = Un proyecto necesita al menos un texto. Primero agregue otro, o quite el proyecto.

## Learning

NoTags = Ninguna palabra tiene una etiqueta de la cual aprender. Use un archivo con etiquetas, como CoNLL-U con la columna UPOS o XPOS llena.
NothingLearned = Fieldtag aún no ha aprendido nada. Responda un primer lote de preguntas.
NoLemmas = Ninguna palabra tiene lema. Use CoNLL-U con la columna LEMMA llena, o una tabla con columnas form y lemma.
NotAModel = Esto no es un modelo de Fieldtag, o está dañado. Entrene el modelo de nuevo.
NewerModel = Este modelo tiene la versión de formato { $detail }, de un Fieldtag más nuevo. Actualice Fieldtag para usarlo.
ReachNeedsQuick = La estrategia cral-reach necesita la receta Rápida (quick). Elija esa receta o la estrategia cral.
TooShortToSplit = El archivo tiene muy pocas oraciones para reservar algunas de prueba. Use uno más largo o dé un archivo de prueba.

## Project files

NotAProject = Esto no es un archivo de proyecto de Fieldtag, o está dañado; no se cambió nada. Cópielo o descárguelo de nuevo.
NewerProject = Este archivo de proyecto tiene la versión de formato { $detail }, de un Fieldtag más nuevo; no se cambió nada. Actualice Fieldtag para abrirlo.
OtherProject = Este archivo es de otro proyecto, “{ $detail }”. Solo se pueden combinar copias de un mismo proyecto, así que ábralo por separado.
NeedsPassphrase = Este proyecto está bloqueado. Escriba su frase secreta.
WrongPassphrase = La frase secreta es incorrecta o el archivo está dañado. Escríbala de nuevo; una frase secreta perdida no se puede recuperar.

## What an export cannot hold

FlexTakesLittle = FLEx recupera poco de este archivo. Al combinarlo con un texto existente, solo se actualizan las glosas de palabra, no las categorías. Al importarlo como texto nuevo, la categoría de una palabra solo se toma si tiene glosa o morfemas aprobados, y un nombre desconocido crea una categoría nueva. Esto se dedujo del código fuente de FLEx y no se probó en FLEx.
FlexWouldApprove = No importe este archivo en FLEx. FLEx ignora la marca de las categorías sugeridas, así que cada sugerencia que tome se volvería un análisis aprobado. Categorías sugeridas: { $count }.
UnglossedCategories = Categorías agregadas a palabras sin glosa ni morfemas, que FLEx ignorará: { $count }.
LemmasLeftOut = El formato no tiene lugar para el lema de una palabra. Lemas omitidos: { $count }.
GuessesUnmarked = El formato no puede marcar las sugerencias, así que parecerán respuestas de personas. Etiquetas sugeridas: { $count }.
SetsLeftOut = El formato no puede indicar “una de estas etiquetas”. Respuestas omitidas: { $count }.
NotAWordLeftOut = El formato no puede indicar “no es palabra”. Respuestas omitidas: { $count }.
EditsLeftOut = Las palabras y oraciones del original quedan como estaban. Las palabras con escritura corregida reciben su etiqueta; las divididas o unidas, no. Correcciones omitidas: { $count }.
SpacesReplaced = El formato no admite espacios dentro de una palabra, etiqueta o lema, así que pasan a ser guiones bajos. Palabras afectadas: { $count }.
SheetsLeftOut = Se conservan los valores de las celdas, pero no el formato, las fórmulas ni las otras hojas.
OtherFormatDetails = Este no es el formato en que llegó el texto, así que se omite lo que solo aquel formato contiene.
SyntaxReattached = Donde se dividieron o unieron palabras u oraciones, los núcleos se reasignan por regla y conviene revisarlos. Correcciones: { $count }.
LettersLeftOut = A la codificación antigua del archivo le faltan algunas letras necesarias. Valores omitidos: { $count }.
