title = Fieldtag
title-of-screen = { $screen } · { $project } · Fieldtag
screens = Screens
ask = Ask
text = Text
export = Export
settings = Settings
cancel = Cancel
close = Close
try-again = Try again
to-start = Back to the start
opening = Reading your texts…
words = Words
progress = Progress
team = Team
add = Add
none = None
any = Any
on = on
off = off
percent = { $value }%
preferences = Language and text size
language = Language
translation-note = The Spanish, French and Arabic translations were made by a language model. No speaker has checked them.
text-size = Text size

## Start

pitch = Tag a text in any language by answering a few questions.
privacy = Fieldtag asks about the most useful word, learns from your answer and tags the rest. Your text never leaves this computer.
try-sample = Try the sample
sample-name = Sample
sample-about = A short English story, written by a language model.
drop-here = Drop texts here: plain text, Word, FLEx, ELAN, Toolbox, a spreadsheet or CoNLL-U. A dictionary, a model or a project file goes here too.
choose-files = Choose files
paste = Or paste a text
use-pasted = Use this text
pasted-name = Pasted text
projects = Projects in this browser
begun = begun { $date }
untitled = Untitled
never-backed-up = no backup
backed-up = backed up { $date }
locked-badge = locked
to-lab = The Lab: compare methods on a tagged file
offline-ready = Ready to work offline
update-ready = A new version is ready. It starts when all Fieldtag tabs have been closed.
update-now = This is my only tab: start it now
invitation = You are invited to a project
invitation-from = The project file comes from
invitation-about = If you agree, it is fetched and kept in this browser. Your name goes with your answers. Nothing is sent back: to hand in your work, download the project file from the Team screen.
agree-and-start = Agree and start

## Import

new-project = Is this read correctly?
project-name = Project name
texts = Texts
more-texts = Add more texts, or a related language
reading = Reading the file
leave-out = Leave out
file-size = { $words ->
        [one] 1 word
       *[other] { $words } words
    } in { $sentences ->
        [one] 1 sentence
       *[other] { $sentences } sentences
    }.
list-size = A list of { $words ->
        [one] 1 word
       *[other] { $words } words
    }.
already-tagged = { $count ->
        [one] 1 word has a tag already, which counts as a person’s.
       *[other] { $count } words have a tag already, which counts as a person’s.
    }
splitting = Change how words and sentences are split
as-it-is = Take the text as it is: spaces separate words, and each line is a sentence
line-ends-sentence = A new line starts a new sentence
signs-anywhere = Signs that are letters in this language
signs-inside = Signs that are letters only inside a word
related = Related language
related-about = A tagged CoNLL-U corpus of a closely related language can give Fieldtag a head start. It is learned from, and not exported.
add-related = Add a related language
tags = Tags
tags-universal = The 17 universal parts of speech
tags-own = The file’s own { $count } tags: { $some }
tags-typed = My own tags
tags-typed-about = One tag a line. A hint may follow a colon, as in “N: a thing or a person”.
start-tagging = Start tagging
add-to-project = Add to the project

encoding = Encoding
encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Western European (Windows-1252)
encoding-windows-1250 = Central European (Windows-1250)
encoding-windows-1251 = Cyrillic (Windows-1251)
encoding-windows-1253 = Greek (Windows-1253)
encoding-windows-1254 = Turkish (Windows-1254)
encoding-windows-1255 = Hebrew (Windows-1255)
encoding-windows-1256 = Arabic (Windows-1256)
encoding-windows-1257 = Baltic (Windows-1257)
encoding-windows-1258 = Vietnamese (Windows-1258)
encoding-windows-874 = Thai (Windows-874)
encoding-macintosh = Western European (Mac Roman)
encoding-koi8-r = Cyrillic (KOI8-R)
encoding-gb18030 = Chinese (GB 18030)
encoding-shift_jis = Japanese (Shift JIS)
encoding-euc-kr = Korean (EUC-KR)

unread-file = A file that could not be read
tags-model = The model’s { $count } tags
from-model = Its guesses are hints. Your answers outrank them.
dictionary = Dictionary
is-dictionary = Use it as a dictionary of known words, not as words to be tagged
is-checked = A person checked these tags and lemmas. If not, they are only hints.
derivations = A word’s tag comes from its morphemes:
parts = Change which tier, marker, column or writing system holds what
field-sheet = Sheet
field-words = Words or sentences
field-tags = Tags
field-lemmas = Lemmas
field-morphemes = Morphemes
field-glosses = Glosses
field-translations = Translations
field-frequencies = Frequencies
field-sentences = Sentence numbers
twin = This is much the same text as { $name }.
twin-replace = Replace that with this newer version. Answers stay on the words that did not change.
twin-skip = Leave this file out, so that the text is not counted twice
twin-add = Add it as another text
kinship = Likely help: { $score }

## Ask

sentence = The sentence
announce = The word is “{ $word }”.
prompt = What kind of word is it?
prompt-second-look = Look again: what kind of word is it?
prompt-one-of = Pick each kind that it could be.
prompt-lemma = What is its dictionary form?
task = Work on
task-tags = Tags
task-lemmas = Lemmas
task-both = Both
proposals = Likely lemmas
type-lemma = Or type another
edit-guess = Edit the guess
letters = Letters of the text
accept-typed = It is “{ $lemma }”
guess = guess
accept-guess = Accept the guess: { $tag }
accept-chosen = It is one of these { $count }
no-guess = No guess
changed = { $count ->
        [0] Your answer changed no other word.
        [one] Your answer changed 1 other word.
       *[other] Your answer changed { $count } other words.
    }
one-of = One of several
not-a-word = Not a word, or another language
skip = Skip
skip-with-note = Skip with a note
note-label = A note for the project lead
other-places = Other places
occurrences = { $count ->
        [one] The word occurs in 1 other place
       *[other] The word occurs in { $count } other places
    }
undo = Undo
find-tag = Type a tag’s name, then Enter
key-enter = Enter
key-space = Space
key-delete = Del
key-backspace = ⌫
finished = Nothing is left to ask.
finished-about = Every word has an answer or was skipped. You can download the corpus, or add another text in Settings.
drill-finished = There are no more words for this.
guess-hidden = The guess is hidden for this word
choose-recording = Choose the recording
recording-failed = It could not be played. Choose another
listen = Listen
key-home = Home
tour = A short tour
tour-1 = Fieldtag marks one word. Tap what kind of word it is here, or press the key shown on that button.
tour-2 = The dashed button is Fieldtag’s guess. Enter accepts it. If you are not sure, skip; Undo takes an answer back.
tour-3 = Each answer is saved at once and teaches Fieldtag about the other words. Progress shows how far it has come.
skip-tour = Skip the tour
checks-left = Blind check on random words: { $count } to go.
practice-start = Practice on words that the lead has answered. Nothing is saved.
practice-right = Yes: “{ $word }” is { $value }. You have { $right } of { $given } right.
practice-wrong = The lead said that “{ $word }” is { $value }. You have { $right } of { $given } right.
back-to-questions = Back to the questions

## Status

answers = { $count ->
        [one] 1 answer
       *[other] { $count } answers
    }
saved = Saved
saving = Saving…
not-saved = Not saved
save-failed = Your latest answers are not saved.
download-work = Download the work
training = Studying the text
training-stopped = Studying is stopped.
stop = Stop
resume = Resume
on-cpu = Learns on the CPU
on-webgpu = Learns on WebGPU
back-up-now = Back up now
resume-backups = Resume backups
who-is-there = Who is answering?
someone-else = Someone else
join = Join
locked = This project is locked
passphrase = Passphrase
unlock = Unlock

## Text

text-about = Choose a word to correct it. The arrow keys move, and a tag’s key sets it.
legend-answered = answered
legend-imported = from the file
legend-machine = guess
legend-untagged = no tag yet
no-tag = –
not-a-word-short = not a word
previous = Previous
next = Next
page-of = Page { $page } of { $pages }
legend-doubtful = doubtful guess
which-text = Text
chosen-word = The chosen word
lemma = Lemma
spelling = Spelling (a space splits it)
save-value = Save: { $name }
confirm-sentence = Confirm the sentence
next-doubt = Next doubtful word
join-words = Join to the next word
start-sentence = Start a sentence here
join-sentences = Join to the sentence before

## Words

lexicon = Lexicon
concordance = Concordance
review = To review
form = Form
forms = Forms
tag = Tag
count = Count
checked = Checked
starts-with = Starts with
ends-with = Ends with
tag-before = Tag before it
tag-after = Tag after it
entries-found = { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
occurrences-found = { $count ->
        [one] 1 occurrence
       *[other] { $count } occurrences
    }
see-in-text = See it in the text
select-word = Select “{ $word }”
select-guesses = Select all that have only a guess
select-about = Select occurrences to set them together.
selected = The selected occurrences
set-tag = Their tag
each-guess = Each one’s guess
set-tags = Set the tags
set-lemma = Their lemma
set-lemmas = Set the lemmas
oddities = Answers that may be slips
no-oddities = No answer stands out from the others.
odd-because = { $count ->
        [one] This word is { $value } in 1 other answer.
       *[other] This word is { $value } in { $count } other answers.
    }
change-to = Change to { $value }
keep-value = Keep { $value }
skips = Notes and skipped words ({ $count })
skipped-by = Skipped by { $name }
answer-it = Answer it

## Progress

axis-answers = Answers
axis-accuracy = Accuracy (%)
axis-confidence = Confidence (%)
whole-corpus = Estimated accuracy of all { $count } words
guesses-alone = Of the { $count } guessed words alone
interval = 90% interval: { $low } to { $high }
advice-go-on = Keep answering.
advice-slowing = Questions now add little. Go on if you need every point.
advice-stop = You can stop answering. Reviewing the text will now do more.
advice-done = Every word has a person’s value.
next-hundred = 100 more answers are likely to add { $points } points.
latest-changed = The last { $count } answers changed { $share } of the guesses.
confusions = Most often confused
about-words = { $count ->
        [one] about 1 word
       *[other] about { $count } words
    }
run-checks = Check { $count } random words
checks-so-far = { $count ->
        [0] Blind checks narrow the interval, and count as answers.
        [one] 1 blind check so far.
       *[other] { $count } blind checks so far. Each one narrows the interval, and counts as an answer.
    }
estimate-about = Punctuation is not counted, and people’s values are taken to be right. The estimate is Fieldtag’s confidence, corrected by how it fared on other languages and by your blind checks.
gold = Measure against a gold file
gold-about = Fieldtag tags the words of a file that a person has checked, and counts how many it gets right. It does not learn from the file. Use text that is not in this project.
choose-gold = Choose a gold file
gold-tags = Tags right, of { $count }
gold-lemmas = Lemmas right, of { $count }

## Team

person = Person
people = People
unnamed = No name
your-name = Your name
add-person = Add a person
skipped = Skipped
seconds-each = Seconds each
accepted-guess = Took the guess
is-lead = Lead
set-aside = Set aside
is-lead-label = { $name } is a lead
set-aside-label = Set aside the answers of { $name }
practise = Practise
practise-about = Try words that the lead has answered, and see how you do.
exchange = Working on several computers
swap = Swap with another computer
swap-about = Swapping merges a project file from another computer, deals new questions, and writes everything back to that file. Take it there and swap again.
merge-files = Merge project files
download-project = Download the project file
merged = Merged. New entries: { $count }.
swapped = Merged, and written back to the file. New entries: { $count }.
swapped-download = Merged. New entries: { $count }. Take the downloaded file to the other computer.
invite = Invite by link
invite-about = Put the project file on a web host, and type its address here. Anyone with the link can read the project, unless it is locked.
invite-address = The project file’s address
deal = Deal out the work
deal-about = Each person gets different words, apart from a share that everyone answers without seeing a guess. Those measure agreement.
overlap = Share that everyone answers
deal-out = Deal
dealt = Dealt to { $names }, with { $share } shared.
agreement = Agreement
no-agreement = No two people have answered the same word yet.
layer = Layer
raw-agreement = The same
kappa = Cohen’s kappa
disputes = Disagreements ({ $count })
disputes-about = Choose the one that is right. Until then, a word counts as having one of these tags, and a correction waits.
spelled = Spelled { $text }
joined-to-last = Joined to the word before
tag-merged = { $tag } merged into { $into }
tag-named = Tag { $tag } { $hint }
text-removed = { $name } removed or replaced
text-kept = { $name } kept, as this person read it

## Export

export-summary = People have tagged { $human } of the words, and Fieldtag has guessed the other { $rest }.
export-no-guesses = People have tagged { $human } of the words. Fieldtag has no guesses yet for the other { $rest }.
export-while-training = Fieldtag is still studying. Its guesses will be better when it has finished.
export-contents = What to include
export-all = Human answers, and guesses marked as guesses
export-human = Human answers only
download = Download
export-lemmas = People have given { $count } of the lemmas here. Fieldtag guesses those that are missing.
all-texts = All texts
format = Format
output-original = Each text’s own format
output-conllu = CoNLL-U
output-flextext = FLEx, with people’s categories only
output-flextext-with-guesses = FLEx with guesses, not for import into FLEx
output-eaf = ELAN
output-toolbox = Toolbox
output-xlsx = Excel, a word a row
output-csv = CSV, a word a row
output-tsv = TSV, a word a row
output-vertical = Vertical text
output-slash = word/TAG text
output-lexicon = Lexicon as TSV
output-lexicon-csv = Lexicon as CSV
output-lexicon-xlsx = Lexicon for Excel
output-lift = Lexicon as LIFT
backup = Backup
backup-about = The project file holds the texts, the tags and every answer. Drop it on the start page of any Fieldtag to go on.
storage-kept = The browser has agreed to keep this project, but clearing its data would delete it.
storage-not-kept = The browser has not promised to keep this project, and may delete it when space runs low or after a long absence.
no-backup = No backup has been made on this computer.
last-backup = Last backup: { $date }. Changes since then: { $count }.
back-up-automatically = Back up automatically to a file
backs-up-to = Backs up to { $name } while you work.
backup-paused = Backups to { $name } are paused until you allow them again.
stop-backups = Stop automatic backups
use-it = Tag a new text
drop-to-tag = Drop a text here to have it tagged. It is not added to the project.
tag-pasted = Tag this text
format-of-tagged = Write the tagged text as
download-tagged = Download the tagged text
model = Model
model-warning = The model holds words from your corpus. Share it only with people who may see the corpus.
model-about = With it, the command “fieldtag tag” tags other texts. To start a project on a neighbouring dialect, drop it on the start page with the new texts.
download-model = Download the model

## Settings

edit-tags = Rename the { $count } tags or change their hints
tag-name = Name
tag-hint = Hint
new-tag = New tag
add-tag = Add the tag
merge-from = Merge the tag
merge-into = into
merge = Merge
merge-confirm = Every word tagged { $from } will be tagged { $into }, and { $from } will go. Merge them?
remove = Remove from this computer
remove-confirm = This deletes “{ $project }”, its texts and all its answers from this browser. It cannot be undone.

advanced = Advanced settings
recipe = Recipe
recipe-quick = Quick: learns from every answer
recipe-paper = Paper: the CRAL paper’s network, in batches
strategy = Choice of questions
strategy-cral-reach = CRAL with reach
strategy-cral = CRAL
strategy-uns = Uncertainty (UNS)
strategy-qbc = Committee (QBC)
strategy-rand = Random
batch = Answers between rounds of learning
decoder = The network’s last layer
decoder-crf = CRF
decoder-softmax = Softmax
cross-view = Cross-view training
device = Where the network trains on this computer
device-automatic = Automatic: whichever is faster
device-cpu = CPU
device-webgpu = WebGPU, if the browser has it
check-webgpu = Check WebGPU
checking = Checking…
webgpu-agrees = WebGPU gives the same results as the CPU (largest gap { $gap }).
webgpu-differs = WebGPU gives other results than the CPU (largest gap { $gap }). Choose the CPU.
webgpu-missing = This browser has no WebGPU, so the CPU is used.

remove-short = Remove
remove-file = Remove { $name }
remove-text-confirm = Take { $name } out of the project? It stays in the project’s history, so its answers come back if you add the same file again.
remove-at-risk = { $count ->
        [0] No answer is missing from the last backup.
        [one] 1 change is in no backup.
       *[other] { $count } changes are in no backup.
    }
remove-now = Delete it for good
font = Font
font-about = If your letters do not show well, choose a TTF, OTF or WOFF file. It travels with the project.
choose-font = Choose a font
lock = Lock with a passphrase
lock-about = Texts, answers and project files are then encrypted, and the project locks after ten idle minutes. Its name stays visible, and exports are not encrypted. It is safest to lock a project when you make it.
passphrase-warning = A lost passphrase cannot be recovered, by anyone.
new-passphrase = New passphrase
passphrase-again = The same again
passphrase-short = Use at least { $count } letters. Several words are best.
passphrase-differs = The two are not the same.
set-passphrase = Set the passphrase
change-passphrase = Change the passphrase
remove-passphrase = Remove the passphrase
lock-now = Lock now

## Lab

lab = The Lab
lab-about = Drop a tagged treebank or a word list. Its own values answer the questions, and each method is scored on text that it has not seen.
lab-pool = Choose the tagged file
lab-test = Choose a test file
lab-related = Add related treebanks
lab-files-about = Without a test file, a quarter of the tagged file is held out. The paper recipe takes minutes for each run.
lab-learners = Learners
lab-seeds = Seeds
lab-run = { $count ->
        [one] Start 1 run
       *[other] Start { $count } runs
    }
lab-running = Run { $run } of { $runs }
lab-results = Results
lab-curves-svg = Curves as SVG
lab-reliability-svg = Reliability as SVG
lab-target = Target accuracy (%)
lab-method = Method
lab-least = Least
lab-greatest = Greatest
lab-needed = Answers to the target
lab-leads = Mean lead of each row over each column, in points
lab-analyses = Analyses
lab-syncretic = Syncretic types (%)
lab-distance = Distance
lab-confusion = Confusion (%)
lab-purity = Purity (%)
lab-overlap = Oracle overlap (%)
lab-coverage = Coverage (%)
lab-calibration = Calibration error (%)

## Failures

failure-storage = The browser’s storage failed ({ $cause }). Free some disk space, or leave private browsing.
failure-newer-data = These projects were saved by a newer Fieldtag, and have been left as they are. Close every Fieldtag tab, then open it again with a network connection.
failure-no-project = This project is not in this browser. It may have been removed, or made on another computer.
failure-worker = Fieldtag’s background work stopped ({ $cause }). Saved answers are safe. Try again, or reload the page.
failure-download = Part of Fieldtag ({ $file }) could not be loaded. Check the connection and reload the page.
failure-unreadable = { $file }: The file could not be read. Check that it is a file, not a folder, and choose it again.
failure-unwritable = { $file } could not be written. Check that its disk is there and has room, and try again.
failure-font = { $file }: This is not a font that the browser can use. Choose a TTF, OTF or WOFF file.
failure-link = No project file could be fetched from { $address }. Check the link and the connection. If its host does not let other sites fetch it, download the file and drop it on the start page.
failure-locked = This project is locked in this browser. Open it and give its passphrase first.
failure-damaged = Part of this project is damaged in the browser’s storage, and has been left as it is. Open its last backup in another browser.

## The universal tags

tag-NOUN = Noun
hint-NOUN = A person, thing or idea
tag-VERB = Verb
hint-VERB = Doing or happening
tag-ADJ = Adjective
hint-ADJ = What a thing is like
tag-ADV = Adverb
hint-ADV = How, when or where
tag-PRON = Pronoun
hint-PRON = Stands for a noun: she, it
tag-PROPN = Name
hint-PROPN = Of a person, place or group
tag-DET = Determiner
hint-DET = Which one: the, this, every
tag-ADP = Adposition
hint-ADP = Goes with a noun: in, to, of
tag-AUX = Helping verb
hint-AUX = Tense or mood: is, will, can
tag-NUM = Number
hint-NUM = How many: two, 15
tag-CCONJ = Conjunction
hint-CCONJ = Joins equals: and, or, but
tag-SCONJ = Subordinator
hint-SCONJ = Opens a clause: if, because
tag-PART = Particle
hint-PART = A small grammar word: not
tag-INTJ = Exclamation
hint-INTJ = Stands alone: oh, yes, hello
tag-PUNCT = Punctuation
hint-PUNCT = Full stop, comma, quotes
tag-SYM = Symbol
hint-SYM = A sign for a word: %, $, +
tag-X = Other
hint-X = None of the other kinds
