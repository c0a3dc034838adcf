# Translated by a language model. No speaker has checked it.

# Each message says the cause, then the remedy.

problem-in-file = { $file } : { $cause }
problem-at-line = { $file }, ligne { $line } : { $cause }

## Limits

FileTooLarge = Le fichier dépasse { $detail } Mo. Découpez-le en fichiers plus petits.
ExpandsTooFar = Décompressé, le fichier dépasserait { $detail } Mo. Découpez-le en fichiers plus petits.
TooManyWords = Avec ces étiquettes, un projet contient au plus { $detail } mots. Répartissez les textes entre plusieurs projets.
TooManyTags = Un projet contient au plus { $detail } étiquettes différentes. Utilisez l’autre colonne d’étiquettes, ou fusionnez-en certaines.
WordTooLong = Un mot dépasse ici { $detail } lettres. Mettez des espaces entre les mots.
NoWords = Le fichier ne contient aucun mot. Choisissez un fichier avec du texte.
AlreadyAdded = Ce texte est déjà dans le projet, sous le nom { $detail }. Inutile de le rajouter.

## Text

UnknownEncoding = « { $detail } » n’est pas un nom d’encodage. Utilisez un nom comme utf-8 ou windows-1252.
WrongEncoding = Le texte n’est pas encodé en { $detail } ; il utilise peut-être une ancienne page de codes. Choisissez son encodage, ou enregistrez-le en UTF-8.
NotText = Fieldtag ne lit pas ce type de fichier. Enregistrez-le en texte brut, docx, xlsx ou CSV ; si c’est un zip de textes, décompressez-le.
OtherFormat = Cela ressemble au format { $detail }, que Fieldtag ne lit pas. Exportez le texte en texte brut, docx, xlsx ou CSV.
Mislabelled = Le nom du fichier indique { $detail }, mais il contient autre chose. Exportez-le de nouveau, ou donnez-lui l’extension qui correspond à son contenu.
BadXml = Le XML est tronqué ou abîmé ({ $detail }). Exportez ou copiez de nouveau le fichier.
XmlEntities = Le XML définit des entités ou imbrique des éléments sans fin, ce que ne fait aucun outil linguistique. Exportez-le de nouveau depuis le programme qui l’a créé.
BadZip = Le fichier est tronqué ou abîmé ({ $detail }). Enregistrez-le ou copiez-le de nouveau.
Unspaced = Le texte n’a pas d’espaces entre ses mots. Séparez d’abord les mots par des espaces.

## CoNLL-U

ColumnCount = Cette ligne a { $detail } colonnes séparées par des tabulations, et CoNLL-U en a 10. Mettez-en 10, avec _ pour une colonne vide.
EmptyColumn = La colonne { $detail } est vide. Écrivez _ là où il n’y a pas de valeur.
BadId = « { $detail } » n’est pas un numéro de mot. Commencez la ligne par un nombre comme 1, une plage comme 1-2, ou # pour un commentaire.
WordOutOfOrder = Le numéro suivant devrait être { $detail }. Numérotez chaque phrase à partir de 1, avec une ligne vide entre les phrases.
BadRange = La plage { $detail } ne couvre pas les mots qui la suivent. Faites-la aller du mot suivant à un mot plus loin dans la phrase.
MisplacedComment = Un commentaire se trouve dans une phrase. Placez-le au-dessus de la phrase, ou mettez une ligne vide avant lui.
EmptySentence = Aucun mot ne suit ces lignes. Retirez-les, ou ajoutez la phrase.

## Tiers, markers and columns

StandOff = Le fichier n’a pas de colonne FORM : il renvoie seulement à des mots d’un autre fichier. Utilisez ce dernier.
RaggedRow = Cette ligne n’a pas les { $detail } colonnes que nomme la première. Mettez-en autant, avec des guillemets droits autour de toute cellule CSV qui contient une virgule.
NoSuchPart = Le fichier n’a pas de piste, marqueur, colonne ou système d’écriture de ce nom. Choisissez parmi : { $detail }.
NoChoices = Un fichier { $detail } n’a ni pistes, ni marqueurs, ni colonnes à choisir. Omettez ce choix.
NeedsOriginal = Ce format s’écrit en complétant un fichier déjà dans ce format, et celui-ci est en { $detail }. Choisissez CoNLL-U ou un tableau.
UnnamedColumns = On ne sait pas quelle colonne contient les mots. Nommez les colonnes dans la première ligne, par exemple word, tag et lemma, ou sentence et translation.
OpenQuote = Un guillemet ouvre ici une cellule et n’est jamais fermé. Fermez-le, ou enregistrez de nouveau le tableau depuis un tableur.
DateForWord = Le tableur a changé le mot de cette ligne en date ou en erreur. Mettez la colonne au format texte, et retapez le mot.
TooManyRows = Une feuille contient au plus { $detail } lignes et 32 767 lettres par cellule. Exportez plutôt en CSV.
BadFrequency = « { $detail } » n’est pas une fréquence. Écrivez un nombre entier sans séparateurs.

## Tags

TooFewTags = Il faut au moins deux étiquettes. Tapez-en une par ligne.
TagNameTaken = Une étiquette s’appelle déjà « { $detail } ». Choisissez un autre nom, ou fusionnez les deux.

LastText = Un projet a besoin d’au moins un texte. Ajoutez-en d’abord un autre, ou retirez le projet.

## Learning

NoTags = Aucun mot n’a d’étiquette pour apprendre. Utilisez un fichier étiqueté, comme du CoNLL-U avec une colonne UPOS ou XPOS remplie.
NothingLearned = Fieldtag n’a encore rien appris. Répondez à un premier lot de questions.
NoLemmas = Aucun mot n’a de lemme. Utilisez du CoNLL-U avec une colonne LEMMA remplie, ou un tableau avec des colonnes form et lemma.
NotAModel = Ce n’est pas un modèle Fieldtag, ou il est abîmé. Entraînez de nouveau le modèle.
NewerModel = Ce modèle a la version de format { $detail }, d’un Fieldtag plus récent. Mettez Fieldtag à jour pour l’utiliser.
ReachNeedsQuick = La stratégie cral-reach demande la recette Rapide (quick). Choisissez cette recette, ou la stratégie cral.
TooShortToSplit = Le fichier a trop peu de phrases pour en garder pour le test. Utilisez-en un plus long, ou donnez un fichier de test.

## Project files

NotAProject = Ce n’est pas un fichier de projet Fieldtag, ou il est abîmé ; rien n’a été changé. Copiez-le ou téléchargez-le de nouveau.
NewerProject = Ce fichier de projet a la version de format { $detail }, d’un Fieldtag plus récent ; rien n’a été changé. Mettez Fieldtag à jour pour l’ouvrir.
OtherProject = Ce fichier appartient à un autre projet, « { $detail } ». Seules les copies d’un même projet peuvent être fusionnées : ouvrez-le à part.
NeedsPassphrase = Ce projet est verrouillé. Donnez sa phrase secrète.
WrongPassphrase = La phrase secrète est fausse, ou le fichier est abîmé. Retapez-la ; une phrase secrète perdue ne peut pas être retrouvée.

## What an export cannot hold

FlexTakesLittle = FLEx reprend peu de ce fichier. Fusionné dans un texte existant, il ne met à jour que les gloses de mots, et aucune catégorie. Importé comme nouveau texte, la catégorie d’un mot n’est reprise que s’il a une glose ou des morphèmes approuvés, et un nom inconnu crée une catégorie. Cela vient de la lecture du code source de FLEx et n’a pas été essayé dans FLEx.
FlexWouldApprove = N’importez pas ce fichier dans FLEx. Il ignore la marque d’une catégorie suggérée : chaque suggestion reprise deviendrait une analyse approuvée. Catégories suggérées : { $count }.
UnglossedCategories = Catégories ajoutées à des mots sans glose ni morphèmes, que FLEx ignorera : { $count }.
LemmasLeftOut = Le format n’a pas de place pour le lemme d’un mot. Lemmes omis : { $count }.
GuessesUnmarked = Le format ne peut pas marquer les suggestions : elles ressembleront à des réponses de personnes. Étiquettes suggérées : { $count }.
SetsLeftOut = Le format ne peut pas dire « l’une de ces étiquettes ». Réponses omises : { $count }.
NotAWordLeftOut = Le format ne peut pas dire « pas un mot ». Réponses omises : { $count }.
EditsLeftOut = Les mots et les phrases de l’original restent tels quels. Les mots à la graphie corrigée reçoivent leur étiquette, mais pas les mots coupés ou joints. Corrections omises : { $count }.
SpacesReplaced = Le format n’admet pas d’espaces dans un mot, une étiquette ou un lemme : elles deviennent des tirets bas. Mots touchés : { $count }.
SheetsLeftOut = Les valeurs des cellules sont gardées, mais pas la mise en forme, les formules ni les autres feuilles.
OtherFormatDetails = Ce n’est pas le format d’origine du texte : ce que seul ce format-là contient est omis.
SyntaxReattached = Là où des mots ou des phrases ont été coupés ou joints, les têtes sont rattachées par règle et sont à vérifier. Corrections : { $count }.
LettersLeftOut = L’ancien encodage du fichier n’a pas certaines lettres nécessaires. Valeurs omises : { $count }.
