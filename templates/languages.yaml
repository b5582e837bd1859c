# What kitgen knows of languages. The words of a list are in lower case, with a space between them.

# ISO 639-1.
codes: >-
  aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo es
  et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka kg ki
  kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no
  nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te
  tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
# What else a header or --lang may call a language.
names:
  ar: arabic العربية
  ca: catalan català catala
  cs: czech čeština cestina
  da: danish dansk
  de: german deutsch allemand alemán aleman tedesco alemão alemao niemiecki ger deu
  el: greek ελληνικά
  en: english englisch anglais inglés inglês ingles inglese angielski eng
  es: spanish español espanol castellano spanisch espagnol spagnolo espanhol hiszpański spa esp
  fi: finnish suomi
  fr: french français francais französisch francés francês frances francese francuski fra fre
  he: hebrew עברית
  hi: hindi हिन्दी
  hu: hungarian magyar
  id: indonesian
  it: italian italiano italienisch italien włoski ita
  ja: japanese 日本語 jp jpn
  ko: korean 한국어 kor
  nl: dutch nederlands
  no: norwegian norsk
  pl: polish polski polnisch polonais polaco polacco pol
  pt: portuguese português portugues portugiesisch portugais portugués portoghese portugalski por
  ro: romanian română
  ru: russian русский rus
  sv: swedish svenska
  th: thai ไทย
  tr: turkish türkçe
  uk: ukrainian українська
  vi: vietnamese
  zh: chinese 中文 cn
right_to_left: ar arc ckb dv fa he iw ks ps sd syr ug ur yi

# After a field's name, as in text_de, these can hardly mean anything but a language.
sure_codes: ca cs da de el en es fi fr hu ja jp ko nl pl pt ro ru sk sv tr uk vi zh cn
# These are also words. Any other code counts where the same field has a translation that is sure.
codes_that_are_words: am an as be id is my no or so to
# What may follow such a code. Only the usual ones, since "Coût en or" is no English of any country.
regions: br pt us gb es mx fr ca de at ch cn tw hans hant

# In a cell, these stand between the items of a list, as a comma does.
between_items: and or

# The rest are lists of regular expressions.

# After a number these are no unit, but make it larger.
scales: k x mn bn mio mrd mln mld tsd tys mil mille mill?(?:i?on|ia|h)\w* billions? thousands? hundreds? dozens?
# What Korean joins to a word, which is still that word.
korean:
  particles: "[은는이가을를의에와과도만로나랑께들뿐씩인] 에서 에게서? 으?로[서써]? 부터 까지 처럼 보다 마[다저] 조차 만큼 밖에 한테"
  to_be: "이[거고기긴다든라란며면므어었여자지] 입니 였 라[고는도면]"
  verb_endings: "[하합한할해했함되됩된될됐돼받당] 시[키킨킬킵켜켰] (?:일|시[에는]{0,2})(?![가-힣])"
