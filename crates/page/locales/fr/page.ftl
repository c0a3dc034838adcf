# Translated by a language model. No speaker has checked it.

title = Fieldtag
title-of-screen = { $screen } · { $project } · Fieldtag
screens = Écrans
ask = Questions
text = Texte
export = Exporter
settings = Réglages
cancel = Annuler
close = Fermer
try-again = Réessayer
to-start = Retour à l’accueil
opening = Lecture de vos textes…
words = Mots
progress = Progrès
team = Équipe
add = Ajouter
none = Aucun
any = Toutes
on = oui
off = non
percent = { $value } %
preferences = Langue et taille du texte
language = Langue
translation-note = Les traductions espagnole, française et arabe ont été faites par un modèle de langue. Aucun locuteur ne les a vérifiées.
text-size = Taille du texte

## Start

pitch = Étiquetez un texte dans n’importe quelle langue en répondant à quelques questions.
privacy = Fieldtag vous interroge sur le mot le plus utile, apprend de votre réponse et étiquette le reste. Votre texte ne quitte jamais cet ordinateur.
try-sample = Essayer l’exemple
sample-name = Exemple
sample-about = Une courte histoire en anglais, écrite par un modèle de langue.
drop-here = Déposez vos textes ici : texte brut, Word, FLEx, ELAN, Toolbox, feuille de calcul ou CoNLL-U. Un dictionnaire, un modèle ou un fichier de projet se dépose ici aussi.
choose-files = Choisir des fichiers
paste = Ou collez un texte
use-pasted = Utiliser ce texte
pasted-name = Texte collé
projects = Projets dans ce navigateur
begun = commencé le { $date }
untitled = Sans titre
never-backed-up = sans sauvegarde
backed-up = sauvegardé le { $date }
locked-badge = verrouillé
to-lab = Le Labo : comparer des méthodes sur un fichier étiqueté
offline-ready = Prêt à fonctionner hors ligne
update-ready = Une nouvelle version est prête. Elle démarrera quand tous les onglets Fieldtag seront fermés.
update-now = C’est mon seul onglet : la démarrer
invitation = On vous invite à un projet
invitation-from = Le fichier de projet vient de
invitation-about = Si vous acceptez, il est récupéré et gardé dans ce navigateur. Votre nom accompagne vos réponses. Rien n’est renvoyé : pour remettre votre travail, téléchargez le fichier de projet depuis l’écran Équipe.
agree-and-start = Accepter et commencer

## Import

new-project = Est-ce bien lu ?
project-name = Nom du projet
texts = Textes
more-texts = Ajouter des textes ou une langue proche
reading = Lecture du fichier
leave-out = Exclure
file-size = { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    } dans { $sentences ->
        [one] { $sentences } phrase
       *[other] { $sentences } phrases
    }.
list-size = Une liste de { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }.
already-tagged = { $count ->
        [one] { $count } mot a déjà une étiquette, qui compte comme celle d’une personne.
       *[other] { $count } mots ont déjà une étiquette, qui compte comme celle d’une personne.
    }
splitting = Changer le découpage en mots et en phrases
as-it-is = Prendre le texte tel quel : les espaces séparent les mots et chaque ligne est une phrase
line-ends-sentence = Une nouvelle ligne commence une phrase
signs-anywhere = Signes qui sont des lettres dans cette langue
signs-inside = Signes qui ne sont des lettres qu’à l’intérieur d’un mot
related = Langue proche
related-about = Un corpus CoNLL-U étiqueté d’une langue très proche peut donner de l’avance à Fieldtag. Il sert à apprendre et n’est pas exporté.
add-related = Ajouter une langue proche
tags = Étiquettes
tags-universal = Les 17 parties du discours universelles
tags-own = Les { $count } étiquettes du fichier : { $some }
tags-typed = Mes propres étiquettes
tags-typed-about = Une étiquette par ligne. Un indice peut suivre un deux-points, comme dans « N: une chose ou une personne ».
start-tagging = Commencer
add-to-project = Ajouter au projet

encoding = Encodage
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Europe occidentale (Windows-1252)
encoding-windows-1250 = Europe centrale (Windows-1250)
encoding-windows-1251 = Cyrillique (Windows-1251)
encoding-windows-1253 = Grec (Windows-1253)
encoding-windows-1254 = Turc (Windows-1254)
encoding-windows-1255 = Hébreu (Windows-1255)
encoding-windows-1256 = Arabe (Windows-1256)
encoding-windows-1257 = Balte (Windows-1257)
encoding-windows-1258 = Vietnamien (Windows-1258)
encoding-windows-874 = Thaï (Windows-874)
encoding-macintosh = Europe occidentale (Mac Roman)
encoding-koi8-r = Cyrillique (KOI8-R)
encoding-gb18030 = Chinois (GB 18030)
encoding-shift_jis = Japonais (Shift JIS)
encoding-euc-kr = Coréen (EUC-KR)

unread-file = Un fichier qui n’a pas pu être lu
tags-model = Les { $count } étiquettes du modèle
from-model = Ses suggestions sont des indices. Vos réponses l’emportent.
dictionary = Dictionnaire
is-dictionary = L’utiliser comme dictionnaire de mots connus, et non comme mots à étiqueter
is-checked = Une personne a vérifié ces étiquettes et ces lemmes. Sinon, ce ne sont que des indices.
derivations = L’étiquette d’un mot vient de ses morphèmes :
parts = Changer ce que contient chaque piste, marqueur, colonne ou système d’écriture
field-sheet = Feuille
field-words = Mots ou phrases
field-tags = Étiquettes
field-lemmas = Lemmes
field-morphemes = Morphèmes
field-glosses = Gloses
field-translations = Traductions
field-frequencies = Fréquences
field-sentences = Numéros de phrase
twin = Ce texte est presque le même que { $name }.
twin-replace = Le remplacer par cette version plus récente. Les mots inchangés gardent leurs réponses.
twin-skip = Exclure ce fichier, pour ne pas compter le texte deux fois
twin-add = L’ajouter comme un autre texte
kinship = Aide probable : { $score }

## Ask

sentence = La phrase
announce = Le mot est « { $word } ».
prompt = Quelle sorte de mot est-ce ?
prompt-second-look = Regardez encore : quelle sorte de mot est-ce ?
prompt-one-of = Choisissez chaque sorte possible.
prompt-lemma = Quelle est sa forme de dictionnaire ?
task = Travailler sur
task-tags = Étiquettes
task-lemmas = Lemmes
task-both = Les deux
proposals = Lemmes probables
type-lemma = Ou tapez-en un autre
edit-guess = Modifier la suggestion
letters = Lettres du texte
accept-typed = C’est « { $lemma } »
guess = suggestion
accept-guess = Accepter la suggestion : { $tag }
accept-chosen = C’est l’une de ces { $count }
no-guess = Pas de suggestion
changed = { $count ->
        [0] Votre réponse n’a changé aucun autre mot.
        [one] Votre réponse a changé 1 autre mot.
       *[other] Votre réponse a changé { $count } autres mots.
    }
one-of = Plusieurs possibles
not-a-word = Pas un mot, ou autre langue
skip = Passer
skip-with-note = Passer avec une note
note-label = Une note pour le responsable du projet
other-places = Ailleurs
occurrences = { $count ->
        [one] Le mot apparaît à { $count } autre endroit
       *[other] Le mot apparaît à { $count } autres endroits
    }
undo = Défaire
find-tag = Tapez une étiquette, puis Entrée
key-enter = Entrée
key-space = Espace
key-delete = Suppr
key-backspace = ⌫
finished = Il n’y a plus de questions.
finished-about = Chaque mot a une réponse ou a été passé. Vous pouvez télécharger le corpus, ou ajouter un texte dans Réglages.
drill-finished = Il n’y a plus de mots pour cela.
guess-hidden = Suggestion masquée pour ce mot
choose-recording = Choisir l’enregistrement
recording-failed = Lecture impossible. Choisissez-en un autre
listen = Écouter
key-home = Début
tour = Petite visite
tour-1 = Fieldtag marque un mot. Touchez la sorte de mot qu’il est ici, ou appuyez sur la touche indiquée sur ce bouton.
tour-2 = Le bouton en pointillés est la suggestion de Fieldtag. Entrée l’accepte. En cas de doute, choisissez Passer ; Défaire retire une réponse.
tour-3 = Chaque réponse est enregistrée aussitôt et renseigne Fieldtag sur les autres mots. Progrès montre où il en est.
skip-tour = Passer la visite
checks-left = Contrôle à l’aveugle sur des mots au hasard : encore { $count }.
practice-start = Exercez-vous sur des mots auxquels le responsable a répondu. Rien n’est enregistré.
practice-right = Oui : « { $word } » est { $value }. Bonnes réponses : { $right } sur { $given }.
practice-wrong = Pour le responsable, « { $word } » est { $value }. Bonnes réponses : { $right } sur { $given }.
back-to-questions = Retour aux questions

## Status

answers = { $count ->
        [one] { $count } réponse
       *[other] { $count } réponses
    }
saved = Enregistré
saving = Enregistrement…
not-saved = Non enregistré
save-failed = Vos dernières réponses ne sont pas enregistrées.
download-work = Télécharger le travail
training = Étude du texte
training-stopped = L’étude est arrêtée.
stop = Arrêter
resume = Reprendre
on-cpu = Apprend sur le CPU
on-webgpu = Apprend sur WebGPU
back-up-now = Sauvegarder
resume-backups = Reprendre les sauvegardes
who-is-there = Qui répond ?
someone-else = Quelqu’un d’autre
join = Rejoindre
locked = Ce projet est verrouillé
passphrase = Phrase secrète
unlock = Déverrouiller

## Text

text-about = Choisissez un mot pour le corriger. Déplacez-vous avec les flèches ; la touche d’une étiquette l’attribue.
legend-answered = répondu
legend-imported = du fichier
legend-machine = suggestion
legend-untagged = sans étiquette
no-tag = –
not-a-word-short = pas un mot
previous = Précédent
next = Suivant
page-of = Page { $page } sur { $pages }
legend-doubtful = suggestion douteuse
which-text = Texte
chosen-word = Le mot choisi
lemma = Lemme
spelling = Graphie (une espace la coupe)
save-value = Enregistrer : { $name }
confirm-sentence = Confirmer la phrase
next-doubt = Mot douteux suivant
join-words = Joindre au mot suivant
start-sentence = Commencer une phrase ici
join-sentences = Joindre à la phrase d’avant

## Words

lexicon = Lexique
concordance = Concordance
review = À revoir
form = Forme
forms = Formes
tag = Étiquette
count = Nombre
checked = Vérifiés
starts-with = Commence par
ends-with = Finit par
tag-before = Étiquette avant
tag-after = Étiquette après
entries-found = { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    }
occurrences-found = { $count ->
        [one] { $count } occurrence
       *[other] { $count } occurrences
    }
see-in-text = Voir dans le texte
select-word = Sélectionner « { $word } »
select-guesses = Sélectionner celles qui n’ont qu’une suggestion
select-about = Sélectionnez des occurrences pour les traiter ensemble.
selected = Les occurrences sélectionnées
set-tag = Leur étiquette
each-guess = La suggestion de chacune
set-tags = Attribuer les étiquettes
set-lemma = Leur lemme
set-lemmas = Attribuer les lemmes
oddities = Réponses peut-être données par erreur
no-oddities = Aucune réponse ne s’écarte des autres.
odd-because = { $count ->
        [one] Ce mot est { $value } dans { $count } autre réponse.
       *[other] Ce mot est { $value } dans { $count } autres réponses.
    }
change-to = Changer en { $value }
keep-value = Garder { $value }
skips = Notes et mots passés ({ $count })
skipped-by = Passé par { $name }
answer-it = Répondre

## Progress

axis-answers = Réponses
axis-accuracy = Exactitude (%)
axis-confidence = Confiance (%)
whole-corpus = Exactitude estimée sur les { $count } mots
guesses-alone = Sur les seuls { $count } mots à suggestion
interval = Intervalle à 90 % : de { $low } à { $high }
advice-go-on = Continuez à répondre.
advice-slowing = Les questions apportent désormais peu. Continuez si chaque point compte.
advice-stop = Vous pouvez arrêter de répondre. Revoir le texte sera maintenant plus utile.
advice-done = Chaque mot a une valeur donnée par une personne.
next-hundred = 100 réponses de plus devraient ajouter { $points } point(s).
latest-changed = Les { $count } dernières réponses ont changé { $share } des suggestions.
confusions = Confusions les plus fréquentes
about-words = { $count ->
        [one] environ { $count } mot
       *[other] environ { $count } mots
    }
run-checks = Contrôler { $count } mots au hasard
checks-so-far = { $count ->
        [0] Les contrôles à l’aveugle resserrent l’intervalle et comptent comme des réponses.
        [one] 1 contrôle à l’aveugle jusqu’ici.
       *[other] { $count } contrôles à l’aveugle jusqu’ici. Chacun resserre l’intervalle et compte comme une réponse.
    }
estimate-about = La ponctuation n’est pas comptée, et les valeurs des personnes sont tenues pour justes. L’estimation est la confiance de Fieldtag, corrigée par ses résultats sur d’autres langues et par vos contrôles à l’aveugle.
gold = Mesurer sur un fichier de référence
gold-about = Fieldtag étiquette les mots d’un fichier vérifié par une personne et compte ses réussites. Il n’apprend pas de ce fichier. Utilisez un texte qui n’est pas dans ce projet.
choose-gold = Choisir un fichier de référence
gold-tags = Étiquettes justes, sur { $count }
gold-lemmas = Lemmes justes, sur { $count }

## Team

person = Personne
people = Personnes
unnamed = Sans nom
your-name = Votre nom
add-person = Ajouter une personne
skipped = Passés
seconds-each = Secondes par mot
accepted-guess = Suggestion acceptée
is-lead = Responsable
set-aside = Écarter
is-lead-label = { $name } est responsable
set-aside-label = Écarter les réponses de { $name }
practise = S’exercer
practise-about = Essayez des mots auxquels le responsable a répondu, et voyez votre résultat.
exchange = Travailler sur plusieurs ordinateurs
swap = Échanger avec un autre ordinateur
swap-about = L’échange fusionne un fichier de projet d’un autre ordinateur, répartit de nouvelles questions et réécrit le tout dans ce fichier. Rapportez-le là-bas et échangez à nouveau.
merge-files = Fusionner des fichiers de projet
download-project = Télécharger le fichier de projet
merged = Fusion faite. Nouvelles entrées : { $count }.
swapped = Fusion faite et écrite dans le fichier. Nouvelles entrées : { $count }.
swapped-download = Fusion faite. Nouvelles entrées : { $count }. Portez le fichier téléchargé à l’autre ordinateur.
invite = Inviter par lien
invite-about = Placez le fichier de projet sur un serveur web et tapez son adresse ici. Toute personne ayant le lien peut lire le projet, sauf s’il est verrouillé.
invite-address = Adresse du fichier de projet
deal = Répartir le travail
deal-about = Chacun reçoit des mots différents, sauf une part à laquelle tous répondent sans voir de suggestion. Elle sert à mesurer l’accord.
overlap = Part commune à tous
deal-out = Répartir
dealt = Réparti entre { $names }, avec { $share } en commun.
agreement = Accord
no-agreement = Aucun mot n’a encore reçu de réponse de deux personnes.
layer = Couche
raw-agreement = Identiques
kappa = Kappa de Cohen
disputes = Désaccords ({ $count })
disputes-about = Choisissez ce qui est juste. D’ici là, un mot compte comme ayant l’une de ces étiquettes, et une correction reste en attente.
spelled = Écrit { $text }
joined-to-last = Joint au mot précédent
tag-merged = { $tag } fusionnée dans { $into }
tag-named = Étiquette { $tag } { $hint }
text-removed = { $name } retiré ou remplacé
text-kept = { $name } gardé, tel que cette personne l’a lu

## Export

export-summary = Des personnes ont étiqueté { $human } des mots, et Fieldtag a fait des suggestions pour les { $rest } autres.
export-no-guesses = Des personnes ont étiqueté { $human } des mots. Fieldtag n’a pas encore de suggestions pour les { $rest } autres.
export-while-training = Fieldtag étudie encore. Ses suggestions seront meilleures quand il aura fini.
export-contents = Que faut-il inclure ?
export-all = Réponses humaines, et suggestions marquées comme telles
export-human = Réponses humaines seules
download = Télécharger
export-lemmas = Des personnes ont donné { $count } de ces lemmes. Fieldtag suggère ceux qui manquent.
all-texts = Tous les textes
format = Format
output-original = Le format d’origine de chaque texte
output-conllu = CoNLL-U
output-flextext = FLEx, catégories des personnes seulement
output-flextext-with-guesses = FLEx avec suggestions, à ne pas importer dans FLEx
output-eaf = ELAN
output-toolbox = Toolbox
output-xlsx = Excel, un mot par ligne
output-csv = CSV, un mot par ligne
output-tsv = TSV, un mot par ligne
output-vertical = Texte vertical
output-slash = Texte mot/ÉTIQUETTE
output-lexicon = Lexique en TSV
output-lexicon-csv = Lexique en CSV
output-lexicon-xlsx = Lexique pour Excel
output-lift = Lexique en LIFT
backup = Sauvegarde
backup-about = Le fichier de projet contient les textes, les étiquettes et toutes les réponses. Déposez-le sur la page d’accueil de n’importe quel Fieldtag pour continuer.
storage-kept = Le navigateur a accepté de garder ce projet, mais effacer ses données le supprimerait.
storage-not-kept = Le navigateur n’a pas promis de garder ce projet, et peut le supprimer si la place manque ou après une longue absence.
no-backup = Aucune sauvegarde n’a été faite sur cet ordinateur.
last-backup = Dernière sauvegarde : { $date }. Changements depuis : { $count }.
back-up-automatically = Sauvegarde automatique dans un fichier
backs-up-to = Sauvegarde dans { $name } pendant que vous travaillez.
backup-paused = Les sauvegardes dans { $name } sont en pause jusqu’à ce que vous les autorisiez de nouveau.
stop-backups = Arrêter la sauvegarde automatique
use-it = Étiqueter un nouveau texte
drop-to-tag = Déposez ici un texte à étiqueter. Il n’est pas ajouté au projet.
tag-pasted = Étiqueter ce texte
format-of-tagged = Écrire le texte étiqueté en
download-tagged = Télécharger le texte étiqueté
model = Modèle
model-warning = Le modèle contient des mots de votre corpus. Ne le partagez qu’avec des personnes autorisées à voir le corpus.
model-about = Avec lui, la commande « fieldtag tag » étiquette d’autres textes. Pour commencer un projet sur un dialecte voisin, déposez-le sur la page d’accueil avec les nouveaux textes.
download-model = Télécharger le modèle

## Settings

edit-tags = Renommer les { $count } étiquettes ou changer leurs indices
tag-name = Nom
tag-hint = Indice
new-tag = Nouvelle étiquette
add-tag = Ajouter l’étiquette
merge-from = Fusionner l’étiquette
merge-into = dans
merge = Fusionner
merge-confirm = Tout mot étiqueté { $from } sera étiqueté { $into }, et { $from } disparaîtra. Les fusionner ?
remove = Retirer de cet ordinateur
remove-confirm = Cela supprime de ce navigateur « { $project } », ses textes et toutes ses réponses. C’est irréversible.

advanced = Réglages avancés
recipe = Recette
recipe-quick = Rapide : apprend de chaque réponse
recipe-paper = Article : le réseau de l’article CRAL, par lots
strategy = Choix des questions
strategy-cral-reach = CRAL avec portée
strategy-cral = CRAL
strategy-uns = Incertitude (UNS)
strategy-qbc = Comité (QBC)
strategy-rand = Au hasard
batch = Réponses entre deux apprentissages
decoder = Dernière couche du réseau
decoder-crf = CRF
decoder-softmax = Softmax
cross-view = Entraînement à vues croisées
device = Où le réseau s’entraîne sur cet ordinateur
device-automatic = Automatique : le plus rapide
device-cpu = CPU
device-webgpu = WebGPU, si le navigateur l’offre
check-webgpu = Vérifier WebGPU
checking = Vérification…
webgpu-agrees = WebGPU donne les mêmes résultats que le CPU (écart maximal : { $gap }).
webgpu-differs = WebGPU donne d’autres résultats que le CPU (écart maximal : { $gap }). Choisissez CPU.
webgpu-missing = Ce navigateur n’a pas WebGPU : le CPU est utilisé.

remove-short = Retirer
remove-file = Retirer { $name }
remove-text-confirm = Retirer { $name } du projet ? Il reste dans l’historique du projet : ses réponses reviendront si vous rajoutez le même fichier.
remove-at-risk = { $count ->
        [0] Aucune réponse ne manque dans la dernière sauvegarde.
        [one] 1 changement n’est dans aucune sauvegarde.
       *[other] { $count } changements ne sont dans aucune sauvegarde.
    }
remove-now = Supprimer pour de bon
font = Police
font-about = Si vos lettres s’affichent mal, choisissez un fichier TTF, OTF ou WOFF. Il accompagne le projet.
choose-font = Choisir une police
lock = Verrouiller par phrase secrète
lock-about = Les textes, les réponses et les fichiers de projet sont alors chiffrés, et le projet se verrouille après dix minutes d’inactivité. Son nom reste visible, et les exports ne sont pas chiffrés. Le plus sûr est de verrouiller un projet dès sa création.
passphrase-warning = Personne ne peut retrouver une phrase secrète perdue.
new-passphrase = Nouvelle phrase secrète
passphrase-again = La même à nouveau
passphrase-short = Utilisez au moins { $count } lettres. Le mieux est d’avoir plusieurs mots.
passphrase-differs = Les deux sont différentes.
set-passphrase = Définir la phrase secrète
change-passphrase = Changer la phrase secrète
remove-passphrase = Retirer la phrase secrète
lock-now = Verrouiller

## Lab

lab = Le Labo
lab-about = Déposez un corpus arboré étiqueté ou une liste de mots. Ses propres valeurs répondent aux questions, et chaque méthode est notée sur du texte qu’elle n’a pas vu.
lab-pool = Choisir le fichier étiqueté
lab-test = Choisir un fichier de test
lab-related = Ajouter des corpus proches
lab-files-about = Sans fichier de test, un quart du fichier étiqueté est mis de côté. La recette Article prend des minutes par essai.
lab-learners = Algorithmes
lab-seeds = Graines
lab-run = { $count ->
        [one] Lancer { $count } essai
       *[other] Lancer { $count } essais
    }
lab-running = Essai { $run } sur { $runs }
lab-results = Résultats
lab-curves-svg = Courbes en SVG
lab-reliability-svg = Fiabilité en SVG
lab-target = Exactitude visée (%)
lab-method = Méthode
lab-least = Minimum
lab-greatest = Maximum
lab-needed = Réponses jusqu’au but
lab-leads = Avance moyenne de chaque ligne sur chaque colonne, en points
lab-analyses = Analyses
lab-syncretic = Types syncrétiques (%)
lab-distance = Distance
lab-confusion = Confusion (%)
lab-purity = Pureté (%)
lab-overlap = Recouvrement avec l’oracle (%)
lab-coverage = Couverture (%)
lab-calibration = Erreur de calibration (%)

## Failures

failure-storage = Le stockage du navigateur a échoué ({ $cause }). Libérez de l’espace disque ou quittez la navigation privée.
failure-newer-data = Ces projets ont été enregistrés par un Fieldtag plus récent et sont laissés tels quels. Fermez tous les onglets Fieldtag, puis rouvrez-le avec une connexion.
failure-no-project = Ce projet n’est pas dans ce navigateur. Il a peut-être été retiré, ou créé sur un autre ordinateur.
failure-worker = Le travail de Fieldtag en arrière-plan s’est arrêté ({ $cause }). Les réponses enregistrées sont intactes. Réessayez ou rechargez la page.
failure-download = Une partie de Fieldtag ({ $file }) n’a pas pu être chargée. Vérifiez la connexion et rechargez la page.
failure-unreadable = { $file } : Le fichier n’a pas pu être lu. Vérifiez que c’est un fichier et non un dossier, et choisissez-le de nouveau.
failure-unwritable = Impossible d’écrire { $file }. Vérifiez que son disque est présent et a de la place, puis réessayez.
failure-font = { $file } : Le navigateur ne peut pas utiliser ce fichier comme police. Choisissez un fichier TTF, OTF ou WOFF.
failure-link = Aucun fichier de projet n’a pu être récupéré depuis { $address }. Vérifiez le lien et la connexion. Si le serveur ne laisse pas d’autres sites le récupérer, téléchargez le fichier et déposez-le sur la page d’accueil.
failure-locked = Ce projet est verrouillé dans ce navigateur. Ouvrez-le d’abord et donnez sa phrase secrète.
failure-damaged = Une partie de ce projet est abîmée dans le stockage du navigateur et a été laissée telle quelle. Ouvrez sa dernière sauvegarde dans un autre navigateur.

## The universal tags

tag-NOUN = Nom
hint-NOUN = Personne, chose ou idée
tag-VERB = Verbe
hint-VERB = Action ou événement
tag-ADJ = Adjectif
hint-ADJ = Comment est une chose
tag-ADV = Adverbe
hint-ADV = Comment, quand ou où
tag-PRON = Pronom
hint-PRON = Remplace un nom : elle, lui
tag-PROPN = Nom propre
hint-PROPN = Personne, lieu ou groupe
tag-DET = Déterminant
hint-DET = Lequel : le, ce, chaque
tag-ADP = Adposition
hint-ADP = Avec un nom : dans, à, de
tag-AUX = Auxiliaire
hint-AUX = Temps ou mode : a, est
tag-NUM = Nombre
hint-NUM = Combien : deux, 15
tag-CCONJ = Conjonction
hint-CCONJ = Coordonne : et, ou, mais
tag-SCONJ = Subordonnant
hint-SCONJ = Subordonne : si, parce que
tag-PART = Particule
hint-PART = Petit mot grammatical : ne
tag-INTJ = Exclamation
hint-INTJ = S’emploie seul : oh, oui
tag-PUNCT = Ponctuation
hint-PUNCT = Point, virgule, guillemets
tag-SYM = Symbole
hint-SYM = Signe pour un mot : %, $, +
tag-X = Autre
hint-X = Aucune des autres sortes
