"""Lists the words that name columns, by their meaning. They are model-written.

Words with one meaning are in one group, so that "word, palabra" stays a pair.
"""

CARDS = {
    "word": """word words term terms vocabulary vocab expression phrase phrases keyword concept
        headword lemma Wort Wörter Begriff Vokabel Vokabeln Ausdruck mot mots terme vocabulaire
        palabra palabras término vocabulario expresión frase concepto parola parole termine palavra
        termo woord begrip słowo słówko slovo ord sana szó kelime kata từ слово термин фраза λέξη
        كلمة الكلمة المصطلح מילה 単語 語彙 言葉 用語 单词 單詞 單字 词语 词汇 生词 단어""",
    "meaning": """meaning meanings definition definitions def description explanation gloss
        Bedeutung Erklärung Beschreibung sens signification explication significado definición
        descripción significato definizione definição betekenis definitie znaczenie definicja význam
        betydelse anlam anlamı arti nghĩa значение определение значення معنى المعنى التعريف 意味
        意思 释义 释意 定义 解释 词义 뜻 의미""",
    "translation": """translation translations Übersetzung traduction traducción traduzione tradução
        vertaling tłumaczenie překlad översättning käännös fordítás çeviri terjemahan перевод
        переклад μετάφραση ترجمة الترجمة תרגום 訳 和訳 翻訳 翻译 翻譯 번역""",
    "question": """question questions problem prompt clue Frage Fragen pregunta preguntas domanda
        pergunta vraag pytanie otázka fråga soru pertanyaan вопрос питання سؤال السؤال 問題
        質問 问题 질문""",
    "answer": """answer answers response solution result Antwort Antworten Lösung Ergebnis réponse
        réponses résultat respuesta respuestas resultado risposta resposta antwoord odpowiedź
        odpověď svar cevap jawaban ответ відповідь جواب الجواب الإجابة 答え 解答 答案 답 정답""",
    "front": "front Vorderseite recto anverso frente fronte voorkant przód 表 表面 正面 앞면",
    "back": "back Rückseite verso reverso retro achterkant tył 裏 裏面 背面 뒷면",
    "source": "source original foreign Fremdsprache",
    "target": "target native Muttersprache",
    "character": "kanji hanzi hanja character characters simplified 漢字 汉字 한자",
}
ASIDES = {
    "sound": """pronunciation phonetic phonetics ipa transcription transliteration romanization
        romanisation reading readings kana hiragana katakana furigana romaji pinyin jyutping zhuyin
        onyomi kunyomi Aussprache Lautschrift Lesung prononciation pronunciación pronuncia uitspraak
        wymowa транскрипция произношение النطق 読み 読み方 よみ ふりがな かな ひらがな 発音 音标
        拼音 发音 발음""",
    "grammar": """gender article plural pos part speech class type Genus Artikel Wortart genre
        género artículo tipo род 品詞 词性 품사 traditional""",
    "example": """example examples sentence sentences usage context Beispiel Beispielsatz Satz
        exemple ejemplo oración esempio exemplo voorbeeld przykład пример مثال 例 例文 例句 예문""",
    "note": """note notes comment comments hint extra Notiz Notizen Anmerkung Hinweis remarque nota
        notas примечание 備考 备注""",
    "group": """tag tags category topic theme lesson unit chapter week level deck difficulty
        Kategorie Thema Lektion Kapitel catégorie leçon niveau categoría tema lección nivel урок""",
    "media": "image picture audio sound url link Bild imagen",
    "number": """# no nr num number id index rank frequency year № Nummer Jahr numéro année número
        año номер 番号 序号 编号 번호""",
}
OTHERS = {
    "name": "name names nom nome naam имя название 名前",
    "country": "country countries state Land Bundesland pays país paese страна 国",
    "capital": "capital capitals city Hauptstadt capitale столица 首都",
    "element": "element elemento",
    "symbol": "symbol formula abbreviation acronym emoji symbole símbolo Formel Abkürzung",
    "event": "event Ereignis événement evento",
    "date": "date Datum fecha",
    "sum": "sum Aufgabe",
    "verb": "verb verbs infinitive base verbe verbo Infinitiv infinitif infinitivo",
    "past": "past preterite Präteritum",
    "singular": "singular singulier Einzahl",
    "synonym": "synonym synonyms synonyme sinónimo",
    "opposite": "opposite antonym antonyms Gegenteil contraire antónimo",
    "side": "side card column col field Seite Karte Spalte",
}
FILLERS = "in of the auf du la le l simple form text correct language"
# Each is named in English, in itself, and in some languages that it is often learnt from.
LANGUAGES = {
    "ar": "ar Arabic العربية عربي Arabisch arabe arabo арабский",
    "bg": "Bulgarian български",
    "bn": "Bengali Bangla বাংলা",
    "ca": "Catalan català",
    "cs": "cs cz Czech čeština česky Tschechisch",
    "cy": "Welsh Cymraeg",
    "da": "Danish dansk Dänisch",
    "de": """de German Deutsch allemand alemán tedesco alemão Duits niemiecki německy tyska Almanca
        немецкий німецька الألمانية ドイツ語 德语 독일어""",
    "el": "Greek ελληνικά Griechisch grec griego",
    "en": """en eng English Englisch anglais inglés inglese Engels angielski anglicky engelska
        engelsk englanti angol İngilizce Inggris Saesneg Béarla английский англійська αγγλικά
        الإنجليزية انجليزي אנגלית 英語 英语 英文 영어""",
    "eo": "Esperanto",
    "es": """es Spanish español castellano Spanisch espagnol spagnolo espanhol Spaans hiszpański
        spanska испанский الإسبانية スペイン語 西班牙语 스페인어""",
    "et": "Estonian eesti",
    "fa": "Persian Farsi فارسی",
    "fi": "fi Finnish suomi Finnisch",
    "fr": """fr French français Französisch francés francese Frans francuski franska французский
        الفرنسية フランス語 法语 프랑스어""",
    "ga": "Irish Gaeilge",
    "he": "Hebrew עברית",
    "hi": "Hindi हिन्दी हिंदी",
    "hr": "Croatian hrvatski",
    "hu": "hu Hungarian magyar Ungarisch",
    "id": "Indonesian",
    "is": "Icelandic íslenska",
    "it": "Italian italiano Italienisch italien итальянский イタリア語",
    "ja": "ja jp Japanese 日本語 Japanisch japonais japonés японский 日语 日文 일본어",
    "ko": "ko Korean 한국어 Koreanisch coréen coreano корейский 韓国語 韩语",
    "la": "Latin Latina Latein latino",
    "lt": "Lithuanian lietuvių",
    "lv": "Latvian latviešu",
    "ms": "Malay Melayu",
    "nb": "Norwegian norsk bokmål Norwegisch",
    "nl": "nl Dutch Nederlands Niederländisch néerlandais neerlandés",
    "pa": "Punjabi ਪੰਜਾਬੀ",
    "pl": "pl Polish polski Polnisch polonais polaco польский",
    "pt": "pt Portuguese português Portugiesisch portugais",
    "ro": "Romanian română",
    "ru": "ru Russian русский Russisch russe ruso russo rosyjski ロシア語 俄语",
    "sk": "Slovak slovenčina",
    "sl": "Slovenian Slovene slovenščina",
    "sq": "Albanian shqip",
    "sr": "Serbian српски srpski",
    "sv": "sv Swedish svenska Schwedisch",
    "sw": "Swahili Kiswahili",
    "ta": "Tamil தமிழ்",
    "th": "Thai ไทย",
    "tl": "Tagalog Filipino",
    "tr": "tr Turkish Türkçe Türkisch turc turco",
    "uk": "Ukrainian українська Ukrainisch украинский",
    "ur": "Urdu اردو",
    "vi": "vi Vietnamese Việt",
    "zh": "zh cn Chinese Mandarin 中文 汉语 Chinesisch chinois chino китайский 中国語 중국어",
}
