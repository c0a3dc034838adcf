# Translated by a language model. No speaker has checked it.

title = Fieldtag
title-of-screen = { $screen } · { $project } · Fieldtag
screens = الشاشات
ask = الأسئلة
text = النص
export = التصدير
settings = الإعدادات
cancel = إلغاء
close = إغلاق
try-again = أعد المحاولة
to-start = العودة إلى البداية
opening = جارٍ قراءة نصوصك…
words = الكلمات
progress = التقدم
team = الفريق
add = إضافة
none = لا شيء
any = أي وسم
on = مفعّل
off = معطّل
percent = { $value }%
preferences = اللغة وحجم النص
language = اللغة
translation-note = الترجمات الإسبانية والفرنسية والعربية من إعداد نموذج لغوي، ولم يراجعها أحد من أهل اللغة.
text-size = حجم النص

## Start

pitch = ضع الوسوم على نص بأي لغة بالإجابة عن بضعة أسئلة.
privacy = يسألك Fieldtag عن أنفع كلمة، ويتعلم من إجابتك، ثم يضع وسوم الباقي. نصك لا يغادر هذا الحاسوب أبدًا.
try-sample = جرّب المثال
sample-name = مثال
sample-about = قصة قصيرة بالإنجليزية كتبها نموذج لغوي.
drop-here = أفلت النصوص هنا: نص عادي أو Word أو FLEx أو ELAN أو Toolbox أو جدول بيانات أو CoNLL-U. وهنا أيضًا مكان القاموس أو النموذج أو ملف المشروع.
choose-files = اختر ملفات
paste = أو الصق نصًا
use-pasted = استخدم هذا النص
pasted-name = نص ملصق
projects = المشاريع في هذا المتصفح
begun = بدأ في { $date }
untitled = بلا عنوان
never-backed-up = بلا نسخة احتياطية
backed-up = نُسخ احتياطيًا في { $date }
locked-badge = مقفل
to-lab = المختبر: قارن الطرق على ملف موسوم
offline-ready = جاهز للعمل دون اتصال
update-ready = إصدار جديد جاهز. سيبدأ بعد إغلاق كل علامات تبويب Fieldtag.
update-now = لا تبويب لدي غير هذا: ابدأه الآن
invitation = لديك دعوة إلى مشروع
invitation-from = مصدر ملف المشروع
invitation-about = إن وافقت، يُجلب الملف ويُحفظ في هذا المتصفح. يُرفق اسمك بإجاباتك. لا يُرسل أي شيء: لتسليم عملك، نزّل ملف المشروع من شاشة «الفريق».
agree-and-start = وافق وابدأ

## Import

new-project = هل القراءة صحيحة؟
project-name = اسم المشروع
texts = النصوص
more-texts = أضف نصوصًا أخرى أو لغة قريبة
reading = جارٍ قراءة الملف
leave-out = استبعاد
file-size = { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    } في { $sentences ->
        [zero] { $sentences } جملة
        [one] جملة واحدة
        [two] جملتين
        [few] { $sentences } جمل
        [many] { $sentences } جملة
       *[other] { $sentences } جملة
    }.
list-size = قائمة من { $words ->
        [zero] { $words } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $words } كلمات
        [many] { $words } كلمة
       *[other] { $words } كلمة
    }.
already-tagged = { $count ->
        [zero] { $count } كلمة لها
        [one] كلمة واحدة لها
        [two] كلمتان لهما
        [few] { $count } كلمات لها
        [many] { $count } كلمة لها
       *[other] { $count } كلمة لها
    } وسم مسبق، ويُعدّ من وضع إنسان.
splitting = غيّر طريقة تقسيم الكلمات والجمل
as-it-is = خذ النص كما هو: المسافات تفصل الكلمات، وكل سطر جملة
line-ends-sentence = السطر الجديد يبدأ جملة جديدة
signs-anywhere = علامات تُعدّ حروفًا في هذه اللغة
signs-inside = علامات تُعدّ حروفًا داخل الكلمة فقط
related = لغة قريبة
related-about = مدونة CoNLL-U موسومة من لغة قريبة جدًا قد تمنح Fieldtag بداية أفضل. تُستخدم للتعلم ولا تُصدَّر.
add-related = أضف لغة قريبة
tags = الوسوم
tags-universal = أقسام الكلام العالمية السبعة عشر
tags-own = وسوم الملف نفسه ({ $count }): { $some }
tags-typed = وسومي الخاصة
tags-typed-about = وسم واحد في كل سطر. يمكن إضافة تلميح بعد نقطتين، مثل «اسم: شيء أو شخص».
start-tagging = ابدأ الوسم
add-to-project = أضف إلى المشروع

encoding = الترميز
encoding-utf-8 = يونيكود (UTF-8)
encoding-windows-1252 = أوروبا الغربية (Windows-1252)
encoding-windows-1250 = أوروبا الوسطى (Windows-1250)
encoding-windows-1251 = السيريلية (Windows-1251)
encoding-windows-1253 = اليونانية (Windows-1253)
encoding-windows-1254 = التركية (Windows-1254)
encoding-windows-1255 = العبرية (Windows-1255)
encoding-windows-1256 = العربية (Windows-1256)
encoding-windows-1257 = البلطيقية (Windows-1257)
encoding-windows-1258 = الفيتنامية (Windows-1258)
encoding-windows-874 = التايلاندية (Windows-874)
encoding-macintosh = أوروبا الغربية (Mac Roman)
encoding-koi8-r = السيريلية (KOI8-R)
encoding-gb18030 = الصينية (GB 18030)
encoding-shift_jis = اليابانية (Shift JIS)
encoding-euc-kr = الكورية (EUC-KR)

unread-file = ملف تعذّرت قراءته
tags-model = وسوم النموذج ({ $count })
from-model = تخميناته مجرد تلميحات، وإجاباتك مقدَّمة عليها.
dictionary = قاموس
is-dictionary = استخدمه قاموسًا لكلمات معروفة، لا كلماتٍ يراد وسمها
is-checked = راجع شخصٌ هذه الوسوم والأصول. وإلا فهي مجرد تلميحات.
derivations = يؤخذ وسم الكلمة من وحداتها الصرفية:
parts = غيّر ما يحويه كل مستوى أو مؤشر أو عمود أو نظام كتابة
field-sheet = الورقة
field-words = الكلمات أو الجمل
field-tags = الوسوم
field-lemmas = الأصول
field-morphemes = الوحدات الصرفية
field-glosses = الشروح
field-translations = الترجمات
field-frequencies = التكرارات
field-sentences = أرقام الجمل
twin = هذا النص يكاد يطابق { $name }.
twin-replace = ضع هذه النسخة الأحدث مكانه. تبقى الإجابات على الكلمات التي لم تتغير.
twin-skip = استبعد هذا الملف كي لا يُحسب النص مرتين
twin-add = أضفه نصًا آخر
kinship = الفائدة المتوقعة: { $score }

## Ask

sentence = الجملة
announce = الكلمة هي «{ $word }».
prompt = ما نوع هذه الكلمة؟
prompt-second-look = انظر مجددًا: ما نوع هذه الكلمة؟
prompt-one-of = اختر كل نوع محتمل.
prompt-lemma = ما صيغتها في القاموس؟
task = العمل على
task-tags = الوسوم
task-lemmas = الأصول
task-both = كلاهما
proposals = أصول محتملة
type-lemma = أو اكتب غيرها
edit-guess = عدّل التخمين
letters = حروف النص
accept-typed = هي «{ $lemma }»
guess = تخمين
accept-guess = اقبل التخمين: { $tag }
accept-chosen = هي أحد هذه الأنواع ({ $count })
no-guess = لا تخمين
changed = { $count ->
        [0] لم تغيّر إجابتك أي كلمة أخرى.
        [one] غيّرت إجابتك كلمة واحدة أخرى.
        [two] غيّرت إجابتك كلمتين أخريين.
        [few] غيّرت إجابتك { $count } كلمات أخرى.
        [many] غيّرت إجابتك { $count } كلمة أخرى.
       *[other] غيّرت إجابتك { $count } كلمة أخرى.
    }
one-of = أحد عدة أنواع
not-a-word = ليست كلمة، أو من لغة أخرى
skip = تخطَّ
skip-with-note = تخطَّ مع ملاحظة
note-label = ملاحظة لمشرف المشروع
other-places = مواضع أخرى
occurrences = { $count ->
        [zero] لا ترد الكلمة في موضع آخر
        [one] ترد الكلمة في موضع واحد آخر
        [two] ترد الكلمة في موضعين آخرين
        [few] ترد الكلمة في { $count } مواضع أخرى
        [many] ترد الكلمة في { $count } موضعًا آخر
       *[other] ترد الكلمة في { $count } موضع آخر
    }
undo = تراجع
find-tag = اكتب اسم الوسم ثم اضغط Enter
key-enter = Enter
key-space = مسافة
key-delete = Del
key-backspace = ⌫
finished = لم تبقَ أسئلة.
finished-about = كل كلمة أُجيب عنها أو جرى تخطيها. يمكنك تنزيل المدونة، أو إضافة نص آخر من «الإعدادات».
drill-finished = لم تبقَ كلمات لهذا.
guess-hidden = التخمين مخفي لهذه الكلمة
choose-recording = اختر التسجيل
recording-failed = تعذّر تشغيله. اختر غيره
listen = استمع
key-home = Home
tour = جولة قصيرة
tour-1 = يميّز Fieldtag كلمة واحدة. المس نوعها في هذا الموضع، أو اضغط المفتاح الظاهر على ذلك الزر.
tour-2 = الزر ذو الإطار المتقطع هو تخمين Fieldtag، ومفتاح Enter يقبله. إن لم تكن متأكدًا فاضغط «تخطَّ»؛ وزر «تراجع» يسحب الإجابة.
tour-3 = تُحفظ كل إجابة فورًا ويتعلم منها Fieldtag عن الكلمات الأخرى. وتعرض شاشة «التقدم» ما وصل إليه.
skip-tour = تخطَّ الجولة
checks-left = فحص أعمى لكلمات عشوائية. المتبقي: { $count }.
practice-start = تمرّن على كلمات أجاب عنها المشرف. لا يُحفظ شيء.
practice-right = نعم: «{ $word }» هي { $value }. أصبت في { $right } من { $given }.
practice-wrong = قال المشرف إن «{ $word }» هي { $value }. أصبت في { $right } من { $given }.
back-to-questions = العودة إلى الأسئلة

## Status

answers = { $count ->
        [zero] لا إجابات
        [one] إجابة واحدة
        [two] إجابتان
        [few] { $count } إجابات
        [many] { $count } إجابة
       *[other] { $count } إجابة
    }
saved = حُفظ
saving = جارٍ الحفظ…
not-saved = لم يُحفظ
save-failed = لم تُحفظ إجاباتك الأخيرة.
download-work = نزّل العمل
training = جارٍ دراسة النص
training-stopped = الدراسة متوقفة.
stop = إيقاف
resume = استئناف
on-cpu = يتعلم على CPU
on-webgpu = يتعلم على WebGPU
back-up-now = انسخ احتياطيًا
resume-backups = استأنف النسخ الاحتياطي
who-is-there = من يجيب؟
someone-else = شخص آخر
join = انضم
locked = هذا المشروع مقفل
passphrase = عبارة المرور
unlock = افتح القفل

## Text

text-about = اختر كلمة لتصحيحها. تنقّل بمفاتيح الأسهم، واضغط مفتاح الوسم لتعيينه.
legend-answered = مُجاب عنها
legend-imported = من الملف
legend-machine = تخمين
legend-untagged = بلا وسم بعد
no-tag = –
not-a-word-short = ليست كلمة
previous = السابق
next = التالي
page-of = الصفحة { $page } من { $pages }
legend-doubtful = تخمين غير مؤكد
which-text = النص
chosen-word = الكلمة المختارة
lemma = الأصل
spelling = الإملاء (المسافة تقسم الكلمة)
save-value = حفظ: { $name }
confirm-sentence = أكّد الجملة
next-doubt = موضع الشك التالي
join-words = صِلها بالكلمة التالية
start-sentence = ابدأ جملة هنا
join-sentences = صِلها بالجملة السابقة

## Words

lexicon = المعجم
concordance = السياقات
review = للمراجعة
form = الصيغة
forms = الصيغ
tag = الوسم
count = العدد
checked = ما روجع
starts-with = تبدأ بـ
ends-with = تنتهي بـ
tag-before = الوسم قبلها
tag-after = الوسم بعدها
entries-found = { $count ->
        [zero] لا مداخل
        [one] مدخل واحد
        [two] مدخلان
        [few] { $count } مداخل
        [many] { $count } مدخلًا
       *[other] { $count } مدخل
    }
occurrences-found = { $count ->
        [zero] لا مواضع
        [one] موضع واحد
        [two] موضعان
        [few] { $count } مواضع
        [many] { $count } موضعًا
       *[other] { $count } موضع
    }
see-in-text = اعرضها في النص
select-word = حدّد «{ $word }»
select-guesses = حدّد كل ما ليس له إلا تخمين
select-about = حدّد مواضع لتعيينها معًا.
selected = المواضع المحددة
set-tag = وسمها
each-guess = تخمين كل منها
set-tags = عيّن الوسوم
set-lemma = أصلها
set-lemmas = عيّن الأصول
oddities = إجابات قد تكون سهوًا
no-oddities = لا إجابة تشذ عن غيرها.
odd-because = هذه الكلمة { $value } في { $count ->
        [zero] { $count } إجابة أخرى
        [one] إجابة واحدة أخرى
        [two] إجابتين أخريين
        [few] { $count } إجابات أخرى
        [many] { $count } إجابة أخرى
       *[other] { $count } إجابة أخرى
    }.
change-to = غيّر إلى { $value }
keep-value = أبقِ { $value }
skips = الملاحظات والكلمات المتخطاة ({ $count })
skipped-by = تخطاها { $name }
answer-it = أجب عنها

## Progress

axis-answers = الإجابات
axis-accuracy = الدقة (%)
axis-confidence = الثقة (%)
whole-corpus = الدقة المقدّرة لكل الكلمات ({ $count })
guesses-alone = للكلمات المخمَّنة وحدها ({ $count })
interval = مجال ثقة 90%: من { $low } إلى { $high }
advice-go-on = واصل الإجابة.
advice-slowing = صارت الأسئلة تضيف القليل. واصل إن كنت تحتاج إلى كل نقطة.
advice-stop = يمكنك التوقف عن الإجابة. مراجعة النص أنفع الآن.
advice-done = لكل كلمة قيمة وضعها إنسان.
next-hundred = يُرجَّح أن تضيف 100 إجابة أخرى { $points } نقطة.
latest-changed = غيّرت الإجابات الأخيرة ({ $count }) ما نسبته { $share } من التخمينات.
confusions = الأكثر التباسًا
about-words = نحو { $count ->
        [zero] { $count } كلمة
        [one] كلمة واحدة
        [two] كلمتين
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
run-checks = افحص كلمات عشوائية ({ $count })
checks-so-far = { $count ->
        [0] الفحوص العمياء تضيّق المجال وتُحسب إجابات.
        [one] فحص أعمى واحد حتى الآن.
        [two] فحصان أعميان حتى الآن. كل فحص يضيّق المجال ويُحسب إجابة.
        [few] { $count } فحوص عمياء حتى الآن. كل فحص يضيّق المجال ويُحسب إجابة.
        [many] { $count } فحصًا أعمى حتى الآن. كل فحص يضيّق المجال ويُحسب إجابة.
       *[other] { $count } فحص أعمى حتى الآن. كل فحص يضيّق المجال ويُحسب إجابة.
    }
estimate-about = لا تُحسب علامات الترقيم، وتُعدّ قيم الأشخاص صحيحة. التقدير هو ثقة Fieldtag بعد تصحيحها بأدائه في لغات أخرى وبفحوصك العمياء.
gold = القياس على ملف مرجعي
gold-about = يضع Fieldtag وسوم كلمات ملف راجعه شخص، ويحصي ما أصاب فيه. وهو لا يتعلم من هذا الملف. استخدم نصًا من خارج هذا المشروع.
choose-gold = اختر ملفًا مرجعيًا
gold-tags = الوسوم الصحيحة من { $count }
gold-lemmas = الأصول الصحيحة من { $count }

## Team

person = الشخص
people = الأشخاص
unnamed = بلا اسم
your-name = اسمك
add-person = أضف شخصًا
skipped = المتخطاة
seconds-each = ثوانٍ للإجابة
accepted-guess = قبول التخمين
is-lead = مشرف
set-aside = تنحية
is-lead-label = { $name } من المشرفين
set-aside-label = تنحية إجابات { $name }
practise = تمرّن
practise-about = جرّب كلمات أجاب عنها المشرف، وانظر كيف أداؤك.
exchange = العمل على عدة حواسيب
swap = تبادل مع حاسوب آخر
swap-about = التبادل يدمج ملف مشروع من حاسوب آخر، ويوزّع أسئلة جديدة، ثم يكتب كل شيء في ذلك الملف. خذه إلى هناك وكرّر التبادل.
merge-files = ادمج ملفات المشروع
download-project = نزّل ملف المشروع
merged = تم الدمج. الإدخالات الجديدة: { $count }.
swapped = تم الدمج والكتابة في الملف. الإدخالات الجديدة: { $count }.
swapped-download = تم الدمج. الإدخالات الجديدة: { $count }. خذ الملف المنزَّل إلى الحاسوب الآخر.
invite = دعوة برابط
invite-about = ضع ملف المشروع على خادم ويب واكتب عنوانه هنا. كل من لديه الرابط يستطيع قراءة المشروع ما لم يكن مقفلًا.
invite-address = عنوان ملف المشروع
deal = توزيع العمل
deal-about = يتلقى كل شخص كلمات مختلفة، عدا حصة يجيب عنها الجميع دون رؤية تخمين، وبها يقاس الاتفاق.
overlap = الحصة التي يجيب عنها الجميع
deal-out = وزّع
dealt = وُزّع على { $names }، والحصة المشتركة { $share }.
agreement = الاتفاق
no-agreement = لم يُجب شخصان عن الكلمة نفسها بعد.
layer = الطبقة
raw-agreement = التطابق
kappa = معامل كابا لكوهين
disputes = الخلافات ({ $count })
disputes-about = اختر الصحيح. وحتى ذلك الحين تُعدّ الكلمة حاملة لأحد هذه الوسوم، ويبقى التصحيح معلّقًا.
spelled = تُكتب { $text }
joined-to-last = موصولة بالكلمة السابقة
tag-merged = دُمج { $tag } في { $into }
tag-named = الوسم { $tag } { $hint }
text-removed = أُزيل { $name } أو استُبدل
text-kept = أُبقي { $name } كما قرأه هذا الشخص

## Export

export-summary = وسم الأشخاص { $human } من الكلمات، وخمّن Fieldtag الباقي ({ $rest }).
export-no-guesses = وسم الأشخاص { $human } من الكلمات. ليس لدى Fieldtag بعدُ تخمينات للباقي ({ $rest }).
export-while-training = ما زال Fieldtag يدرس النص. ستتحسن تخميناته حين ينتهي.
export-contents = ما يُضمَّن
export-all = إجابات الأشخاص، والتخمينات مع تمييزها
export-human = إجابات الأشخاص فقط
download = تنزيل
export-lemmas = قدّم الأشخاص { $count } من الأصول هنا، ويخمّن Fieldtag الناقص منها.
all-texts = كل النصوص
format = التنسيق
output-original = التنسيق الأصلي لكل نص
output-conllu = CoNLL-U
output-flextext = FLEx بفئات الأشخاص فقط
output-flextext-with-guesses = FLEx مع التخمينات، ليس للاستيراد في FLEx
output-eaf = ELAN
output-toolbox = Toolbox
output-xlsx = Excel، كلمة في كل صف
output-csv = CSV، كلمة في كل صف
output-tsv = TSV، كلمة في كل صف
output-vertical = نص عمودي
output-slash = نص بشكل كلمة/وسم
output-lexicon = المعجم بتنسيق TSV
output-lexicon-csv = المعجم بتنسيق CSV
output-lexicon-xlsx = المعجم لبرنامج Excel
output-lift = المعجم بتنسيق LIFT
backup = النسخة الاحتياطية
backup-about = يحوي ملف المشروع النصوص والوسوم وكل الإجابات. أفلته في صفحة البداية لأي Fieldtag لتواصل العمل.
storage-kept = وافق المتصفح على الاحتفاظ بهذا المشروع، لكن مسح بياناته سيحذفه.
storage-not-kept = لم يتعهد المتصفح بالاحتفاظ بهذا المشروع، وقد يحذفه عند ضيق المساحة أو بعد غياب طويل.
no-backup = لم تُنشأ نسخة احتياطية على هذا الحاسوب.
last-backup = آخر نسخة احتياطية: { $date }. التغييرات بعدها: { $count }.
back-up-automatically = انسخ احتياطيًا إلى ملف تلقائيًا
backs-up-to = يجري النسخ الاحتياطي إلى { $name } أثناء عملك.
backup-paused = النسخ الاحتياطي إلى { $name } متوقف حتى تسمح به مجددًا.
stop-backups = أوقف النسخ الاحتياطي التلقائي
use-it = وسم نص جديد
drop-to-tag = أفلت نصًا هنا لوسمه. لن يُضاف إلى المشروع.
tag-pasted = ضع وسوم هذا النص
format-of-tagged = اكتب النص الموسوم بتنسيق
download-tagged = نزّل النص الموسوم
model = النموذج
model-warning = يحوي النموذج كلمات من مدونتك. لا تشاركه إلا مع من يحق لهم الاطلاع عليها.
model-about = به يضع الأمر «fieldtag tag» وسوم نصوص أخرى. لبدء مشروع للهجة مجاورة، أفلته في صفحة البداية مع النصوص الجديدة.
download-model = نزّل النموذج

## Settings

edit-tags = غيّر أسماء الوسوم ({ $count }) أو تلميحاتها
tag-name = الاسم
tag-hint = التلميح
new-tag = وسم جديد
add-tag = أضف الوسم
merge-from = ادمج الوسم
merge-into = في
merge = دمج
merge-confirm = كل كلمة وسمها { $from } سيصير وسمها { $into }، وسيزول { $from }. هل تدمجهما؟
remove = أزل من هذا الحاسوب
remove-confirm = سيُحذف «{ $project }» ونصوصه وكل إجاباته من هذا المتصفح. لا يمكن التراجع عن ذلك.

advanced = إعدادات متقدمة
recipe = الوصفة
recipe-quick = السريعة: تتعلم من كل إجابة
recipe-paper = البحث: شبكة بحث CRAL، على دفعات
strategy = اختيار الأسئلة
strategy-cral-reach = CRAL مع المدى
strategy-cral = CRAL
strategy-uns = عدم اليقين (UNS)
strategy-qbc = اللجنة (QBC)
strategy-rand = عشوائي
batch = الإجابات بين جولات التعلم
decoder = الطبقة الأخيرة للشبكة
decoder-crf = CRF
decoder-softmax = Softmax
cross-view = التدريب بالرؤى المتقاطعة
device = أين تتدرب الشبكة في هذا الحاسوب
device-automatic = تلقائي: الأسرع منهما
device-cpu = CPU
device-webgpu = WebGPU إن توفر في المتصفح
check-webgpu = افحص WebGPU
checking = جارٍ الفحص…
webgpu-agrees = يعطي WebGPU نتائج CPU نفسها (أكبر فرق { $gap }).
webgpu-differs = يعطي WebGPU نتائج تخالف CPU (أكبر فرق { $gap }). اختر CPU.
webgpu-missing = لا يتوفر WebGPU في هذا المتصفح، لذا يُستخدم CPU.

remove-short = إزالة
remove-file = إزالة { $name }
remove-text-confirm = هل تزيل { $name } من المشروع؟ سيبقى في سجل المشروع، فتعود إجاباته إن أضفت الملف نفسه مجددًا.
remove-at-risk = { $count ->
        [0] لا تنقص آخرَ نسخة احتياطية أي إجابة.
        [one] تغيير واحد بلا نسخة احتياطية.
        [two] تغييران بلا نسخة احتياطية.
        [few] { $count } تغييرات بلا نسخة احتياطية.
        [many] { $count } تغييرًا بلا نسخة احتياطية.
       *[other] { $count } تغيير بلا نسخة احتياطية.
    }
remove-now = احذفه نهائيًا
font = الخط
font-about = إن لم تظهر حروفك جيدًا، فاختر ملف TTF أو OTF أو WOFF. سينتقل مع المشروع.
choose-font = اختر خطًا
lock = القفل بعبارة مرور
lock-about = عندها تُشفَّر النصوص والإجابات وملفات المشروع، ويُقفل المشروع بعد عشر دقائق بلا نشاط. يبقى اسمه ظاهرًا، ولا تُشفَّر الملفات المصدَّرة. الأسلم أن تقفل المشروع عند إنشائه.
passphrase-warning = لا يستطيع أحد استعادة عبارة مرور ضائعة.
new-passphrase = عبارة مرور جديدة
passphrase-again = أعد كتابتها
passphrase-short = يجب ألا يقل عدد الحروف عن { $count }. والأفضل عدة كلمات.
passphrase-differs = العبارتان غير متطابقتين.
set-passphrase = عيّن عبارة المرور
change-passphrase = غيّر عبارة المرور
remove-passphrase = أزل عبارة المرور
lock-now = اقفل الآن

## Lab

lab = المختبر
lab-about = أفلت بنكًا شجريًا موسومًا أو قائمة كلمات. تجيب قيم الملف عن الأسئلة، وتُقيَّم كل طريقة على نص لم تره.
lab-pool = اختر الملف الموسوم
lab-test = اختر ملف اختبار
lab-related = أضف بنوكًا شجرية قريبة
lab-files-about = دون ملف اختبار، يُحجز ربع الملف الموسوم. تستغرق وصفة «البحث» دقائق لكل تجربة.
lab-learners = خوارزميات التعلم
lab-seeds = البذور
lab-run = ابدأ { $count ->
        [zero] { $count } تجربة
        [one] تجربة واحدة
        [two] تجربتين
        [few] { $count } تجارب
        [many] { $count } تجربة
       *[other] { $count } تجربة
    }
lab-running = التجربة { $run } من { $runs }
lab-results = النتائج
lab-curves-svg = المنحنيات بتنسيق SVG
lab-reliability-svg = الموثوقية بتنسيق SVG
lab-target = الدقة المستهدفة (%)
lab-method = الطريقة
lab-least = الأدنى
lab-greatest = الأعلى
lab-needed = الإجابات لبلوغ الهدف
lab-leads = متوسط تفوق كل صف على كل عمود، بالنقاط
lab-analyses = التحليلات
lab-syncretic = الصيغ متعددة الوسوم (%)
lab-distance = المسافة
lab-confusion = الالتباس (%)
lab-purity = النقاء (%)
lab-overlap = التداخل مع الاختيار الأمثل (%)
lab-coverage = التغطية (%)
lab-calibration = خطأ المعايرة (%)

## Failures

failure-storage = فشل تخزين المتصفح ({ $cause }). أفرغ مساحة على القرص، أو اخرج من التصفح الخاص.
failure-newer-data = حُفظت هذه المشاريع بإصدار أحدث من Fieldtag، وتُركت كما هي. أغلق كل علامات تبويب Fieldtag، ثم افتحه مجددًا وأنت متصل بالشبكة.
failure-no-project = هذا المشروع ليس في هذا المتصفح. ربما أُزيل، أو أُنشئ على حاسوب آخر.
failure-worker = توقف عمل Fieldtag في الخلفية ({ $cause }). الإجابات المحفوظة سليمة. أعد المحاولة أو أعد تحميل الصفحة.
failure-download = تعذّر تحميل جزء من Fieldtag ({ $file }). تحقق من الاتصال وأعد تحميل الصفحة.
failure-unreadable = { $file }: تعذّرت قراءة الملف. تأكد أنه ملف لا مجلد، واختره مجددًا.
failure-unwritable = تعذّرت كتابة { $file }. تأكد أن قرصه موصول وفيه مساحة، وأعد المحاولة.
failure-font = { $file }: ليس خطًا يستطيع المتصفح استخدامه. اختر ملف TTF أو OTF أو WOFF.
failure-link = تعذّر جلب ملف مشروع من { $address }. تحقق من الرابط والاتصال. إن كان الخادم لا يسمح للمواقع الأخرى بجلبه، فنزّل الملف وأفلته في صفحة البداية.
failure-locked = هذا المشروع مقفل في هذا المتصفح. افتحه وأدخل عبارة المرور أولًا.
failure-damaged = جزء من هذا المشروع تالف في تخزين المتصفح، وتُرك كما هو. افتح آخر نسخة احتياطية منه في متصفح آخر.

## The universal tags

tag-NOUN = اسم
hint-NOUN = شخص أو شيء أو فكرة
tag-VERB = فعل
hint-VERB = عمل أو حدث
tag-ADJ = صفة
hint-ADJ = تصف الشيء: كبير، جميل
tag-ADV = ظرف
hint-ADV = كيف أو متى أو أين
tag-PRON = ضمير
hint-PRON = ينوب عن اسم: هي، هو
tag-PROPN = اسم علم
hint-PROPN = لشخص أو مكان أو جماعة
tag-DET = محدِّد
hint-DET = يعيّن الاسم: ال، هذا، كل
tag-ADP = حرف جر
hint-ADP = مع الاسم: في، إلى، من
tag-AUX = فعل مساعد
hint-AUX = للزمن أو الوجه: كان، ليس
tag-NUM = عدد
hint-NUM = كم: اثنان، 15
tag-CCONJ = حرف عطف
hint-CCONJ = يربط نظيرين: و، أو، لكن
tag-SCONJ = أداة ربط
hint-SCONJ = تبدأ جملة تابعة: إذا، لأن
tag-PART = أداة
hint-PART = كلمة نحوية صغيرة: لا، لم
tag-INTJ = هتاف
hint-INTJ = تأتي وحدها: آه، نعم، مرحبًا
tag-PUNCT = ترقيم
hint-PUNCT = نقطة، فاصلة، علامة تنصيص
tag-SYM = رمز
hint-SYM = علامة بدل كلمة: %، $، +
tag-X = غير ذلك
hint-X = ليست من الأنواع الأخرى
