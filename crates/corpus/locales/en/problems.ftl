# Each message says the cause, then the remedy.

problem-in-file = { $file }: { $cause }
problem-at-line = { $file }, line { $line }: { $cause }

## Limits

FileTooLarge = The file is larger than { $detail } MB. Split it into smaller files.
ExpandsTooFar = Unpacked, the file would be larger than { $detail } MB. Split it into smaller files.
TooManyWords = With these tags, a project holds at most { $detail } words. Spread the texts over several projects.
TooManyTags = A project holds at most { $detail } different tags. Use the other tag column, or merge some tags.
WordTooLong = A word here is longer than { $detail } letters. Put spaces between the words.
NoWords = The file holds no words. Choose a file with some text in it.
AlreadyAdded = This text is already in the project, as { $detail }. It need not be added again.

## Text

UnknownEncoding = “{ $detail }” is not the name of an encoding. Use a name such as utf-8 or windows-1252.
WrongEncoding = The text is not in the { $detail } encoding; it may be in an older code page. Choose its encoding, or save it as UTF-8.
NotText = This is no kind of file that Fieldtag reads. Save it as plain text, docx, xlsx or CSV; if it is a zip of texts, unpack it.
OtherFormat = This looks like { $detail }, which Fieldtag does not read. Export the text as plain text, docx, xlsx or CSV.
Mislabelled = The file is named as { $detail }, but holds something else. Export it again, or give it the ending that fits its contents.
BadXml = The XML is cut short or damaged ({ $detail }). Export or copy the file again.
XmlEntities = The XML defines entities or nests elements without end, as no linguistic tool does. Export it again from the program that made it.
BadZip = The file is cut short or damaged ({ $detail }). Save or copy it again.
Unspaced = The text has no spaces between its words. Separate the words with spaces first.

## CoNLL-U

ColumnCount = This line has { $detail } tab-separated columns, and CoNLL-U has 10. Give it 10, with _ for an empty one.
EmptyColumn = The { $detail } column is empty. Write _ where there is no value.
BadId = “{ $detail }” is not a word number. Start the line with a number such as 1, a range such as 1-2, or # for a comment.
WordOutOfOrder = The next number should be { $detail }. Number each sentence from 1, with a blank line between sentences.
BadRange = The range { $detail } does not cover the words that follow it. Make it run from the next word to a later word of the sentence.
MisplacedComment = A comment stands inside a sentence. Move it above the sentence, or put a blank line before it.
EmptySentence = These lines are followed by no words. Remove them, or add the sentence.

## Tiers, markers and columns

StandOff = The file has no FORM column: it only points to words that are in another file. Use that file.
RaggedRow = This line does not have the { $detail } columns that the first line names. Give it as many, with quotation marks around a CSV cell that holds a comma.
NoSuchPart = The file has no such tier, marker, column or writing system. Choose among these: { $detail }.
NoChoices = A { $detail } file has no tiers, markers or columns to choose from. Leave that choice out.
NeedsOriginal = Only a text that came in this format can be written in it, and this text came as { $detail }. Choose CoNLL-U or a table.
UnnamedColumns = It is not clear which column holds the words. Name the columns in the first row, such as word, tag and lemma, or sentence and translation.
OpenQuote = A quotation mark opens a cell here and is never closed. Close it, or save the table again from a spreadsheet.
DateForWord = The spreadsheet has turned the word in this row into a date or an error. Format the column as text, and type the word again.
TooManyRows = A sheet holds at most { $detail } rows and 32,767 letters in a cell. Export as CSV instead.
BadFrequency = “{ $detail }” is not a frequency. Write a whole number without separators.

## Tags

TooFewTags = A tag set needs at least two tags. Type one a line.
TagNameTaken = There is a tag named “{ $detail }” already. Choose another name, or merge the two.

LastText = A project needs at least one text. Add another first, or remove the project.

## Learning

NoTags = No word has a tag to learn from. Use a file with tags, such as CoNLL-U with a filled UPOS or XPOS column.
NothingLearned = Fieldtag has not learned anything yet. Answer a first batch of questions.
NoLemmas = No word has a lemma. Use CoNLL-U with a filled LEMMA column, or a table with form and lemma columns.
NotAModel = This is not a Fieldtag model, or it is damaged. Train the model again.
NewerModel = This model has format version { $detail }, from a newer Fieldtag. Update Fieldtag to use it.
ReachNeedsQuick = The cral-reach strategy needs the quick recipe. Choose that recipe, or the cral strategy.
TooShortToSplit = The file has too few sentences to hold some out for testing. Use a longer one, or give a test file.

## Project files

NotAProject = This is not a Fieldtag project file, or it is damaged; nothing was changed. Copy or download it again.
NewerProject = This project file has format version { $detail }, from a newer Fieldtag; nothing was changed. Update Fieldtag to open it.
OtherProject = This file belongs to another project, “{ $detail }”. Only copies of one project can be merged, so open it by itself.
NeedsPassphrase = This project is locked. Give its passphrase.
WrongPassphrase = The passphrase is wrong, or the file is damaged. Type it again; a lost passphrase cannot be recovered.

## What an export cannot hold

FlexTakesLittle = FLEx takes little back from this file. Merged into an existing text, only word glosses are updated, and no categories. Imported as a new text, a word’s category is taken only if the word has a gloss or approved morphemes, and an unknown name makes a new category. This is read from FLEx’s source code, and was not tried in FLEx.
FlexWouldApprove = Do not import this file into FLEx. It ignores the mark on a guessed category, so every guess that it takes would become an approved analysis. Guessed categories: { $count }.
UnglossedCategories = Added categories on words with no gloss or morphemes, which FLEx will ignore: { $count }.
LemmasLeftOut = The format has no place for a word’s lemma. Lemmas left out: { $count }.
GuessesUnmarked = The format cannot mark a guess, so guesses will look like people’s answers. Guessed tags: { $count }.
SetsLeftOut = The format cannot say “one of these tags”. Answers left out: { $count }.
NotAWordLeftOut = The format cannot say “not a word”. Answers left out: { $count }.
EditsLeftOut = The original’s words and sentences stay as they were. Respelled words get their tags, and split or joined ones do not. Corrections left out: { $count }.
SpacesReplaced = The format allows no spaces within a word, tag or lemma, so they become underscores. Words touched: { $count }.
SheetsLeftOut = The cells’ values are kept. Formatting, formulas and other sheets are not.
OtherFormatDetails = This is not the format that the text came in, so what only that format holds is left out.
SyntaxReattached = Where words or sentences were split or joined, heads are reattached by rule and should be checked. Corrections: { $count }.
LettersLeftOut = The file’s old encoding lacks some letters that are needed. Values left out: { $count }.
