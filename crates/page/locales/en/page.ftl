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

## Start

pitch = Tag a text in any language by answering a few questions.
privacy = Fieldtag asks about the most useful word, learns from your answer and tags the rest. Your text never leaves this computer.
try-sample = Try the sample
sample-name = Sample
sample-about = A short English story, written by a language model.
drop-here = Drop plain text, CoNLL-U or a word list here
choose-files = Choose files
paste = Or paste a text
use-pasted = Use this text
pasted-name = Pasted text
projects = Projects in this browser
begun = begun { $date }
untitled = Untitled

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

## Text

text-about = Choose a tag or lemma to change it.
legend-answered = answered
legend-imported = from the file
legend-machine = guess
legend-untagged = no tag yet
no-tag = –
lemma-of = The lemma of “{ $word }”
not-a-word-short = not a word
pages = Pages
previous = Previous
next = Next
page-of = Page { $page } of { $pages }

## Export

export-summary = People have tagged { $human } of the words, and Fieldtag has guessed the other { $rest }.
export-no-guesses = People have tagged { $human } of the words. Fieldtag has no guesses yet for the other { $rest }.
export-while-training = Fieldtag is still studying. Its guesses will be better when it has finished.
export-contents = What to include
export-all = Human answers, and guesses marked as guesses
export-human = Human answers only
export-about = The file keeps everything that you imported. Fieldtag recognises its own guesses in it, so it is also a backup: import it to go on from your answers.
export-each = One text at a time
download = Download CoNLL-U
download-lemmas = Download a table of lemmas
export-lemmas = People have given { $count } of the lemmas here. Fieldtag guesses those that are missing.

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
remove = Remove this project
remove-about = This deletes its texts and answers from this browser. Export them first if you want to keep them.
remove-confirm = Delete “{ $project }” and all its answers from this browser? This cannot be undone.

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

## Failures

failure-storage = The browser’s storage failed ({ $cause }). Free some disk space, or leave private browsing.
failure-newer-data = These projects were saved by a newer Fieldtag, and have been left as they are. Reload the page to get it.
failure-no-project = This project is not in this browser. It may have been removed, or made on another computer.
failure-worker = Fieldtag’s background work stopped ({ $cause }). Saved answers are safe. Try again, or reload the page.
failure-download = Part of Fieldtag ({ $file }) could not be loaded. Check the connection and reload the page.
failure-unreadable = { $file }: The file could not be read. Check that it is a file, not a folder, and choose it again.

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
