package post

// longestPhrase is the most words in any phrase that english knows.
const longestPhrase = 4

// english returns the role of a word or phrase that means the same in every
// game, or 0. The longest phrase wins, which is how "now or never" is neither
// a hedge nor a negation. The lists are switches so that they cost nothing to set up.
func english(phrase string) role {
	if r := harmless(phrase); r != 0 {
		return r | filler
	}
	if r := telling(phrase); r != 0 {
		return r | prose
	}
	return 0
}

// harmless knows the words that may stand beside a move.
func harmless(phrase string) role {
	switch phrase {
	case "i", "im", "i am", "ill", "ive", "we", "lets", "let me", "lemme", "imma", "ima", "i think", "i guess", "i say":
		return speaker
	case "id like", "i would like", "id love", "i would love", "ill have", "i have picked", "ive picked":
		return speaker | cue
	case "pick", "picks", "picking", "choose", "choosing", "chosen", "choice", "choices", "select", "selecting",
		"selection", "take", "taking", "go with", "going with", "go for", "going for", "give me", "gimme",
		"want", "play", "playing", "use", "using", "try", "call", "calling", "lock in", "locking in",
		"answer", "decision", "come on down", "make it", "has to be", "must be", "gotta be", "need to":
		return cue
	case "my", "mine", "our", "my turn", "my move":
		return mine
	case "and", "then", "plus", "with", "followed by", "also":
		return joiner
	case "so", "because", "cause", "cos", "since", "but", "although", "therefore":
		return conjunction
	case "to", "of", "on", "in", "at", "for", "from":
		return preposition
	case "'s", "is", "are", "will be", "shall be", "going to be", "gonna be", "is going to be", "is gonna be":
		return copula
	case "the", "an", "it", "its", "this", "these", "those", "thats", "heres", "theres", "me", "us", "am", "will", "shall", "have",
		"do", "go", "going", "gonna", "wanna", "gotta", "ill be", "as",
		"please", "pls", "plz", "if you please", "if i may", "ok", "okay", "alright", "all right", "right", "well",
		"yes", "yeah", "yep", "sure", "fine", "oh", "ah", "hmm", "hm", "um", "uh", "ugh",
		"now", "again", "just", "really", "ever", "yet", "final", "definitely", "obviously", "of course",
		"here", "here goes", "time", "this time", "this turn", "this round", "this one", "that one",
		"number", "lucky", "i repeat", "locked in", "anyway", "baby":
		return filler
	case "that":
		return pointer
	}
	return 0
}

// telling knows the words that say something about a move near them.
func telling(phrase string) role {
	switch phrase {
	case "not", "never", "neither", "nor", "none", "dont", "wont", "cant", "cannot", "shant", "aint", "isnt", "arent",
		"wouldnt", "shouldnt", "couldnt", "mustnt", "didnt", "doesnt", "wasnt", "havent", "no way", "hardly",
		"except", "besides", "apart from", "other than", "rather than", "instead of", "than", "without", "least",
		"avoid", "avoiding", "skip", "skipping", "refuse", "refusing", "reject", "decline", "pass on", "against",
		"forget", "cancel", "scratch", "ignore", "rule out", "ruling out", "ruled out", "stop", "hate", "away from",
		"leave", "leaving", "save", "saving", "afraid", "scared", "worst", "screw", "done with", "enough",
		"clear of", "nobody", "no one":
		return negation
	case "no", "nope", "nah", "naw":
		return no
	case "or", "either", "maybe", "perhaps", "possibly", "probably", "prob", "might", "may", "could", "should",
		"would", "id", "vs", "versus", "between", "whether", "thinking", "considering", "leaning", "tempted",
		"tempting", "torn", "wonder", "wondering", "debating", "deciding", "undecided", "unsure", "not sure",
		"dont know", "idk", "dunno", "tentatively", "what about", "how about", "can i", "do i":
		return hedge
	case "let me think", "still thinking", "still deciding", "cant decide", "not final", "not yet", "dont lock":
		return hedge | wavering
	case "if", "unless", "assuming", "provided", "depending", "depends", "suppose", "supposing", "in case", "otherwise":
		return condition
	case "he", "she", "they", "hes", "shes", "theyre", "theyll", "someone", "somebody", "whoever", "you can",
		"you must", "you have", "you need", "you to", "from me", "picked", "chose", "took", "went", "opened", "said",
		"told", "says", "was", "were", "had", "did", "almost", "nearly", "usually", "normally", "wish", "imagine",
		"type", "typing", "write", "example", "means", "when", "until", "yesterday", "tomorrow", "later", "earlier",
		"soon", "eventually", "last time", "last game", "last turn", "last round", "last week", "next time",
		"next game", "next turn", "next round", "tonight", "in a bit", "in a minute", "in a while", "in an hour",
		"is going to", "is gonna", "is about to", "do you", "you pick", "you want", "hope", "bet", "dare", "need",
		"shouldve", "couldve", "wouldve", "gone", "been", "regret", "eg", "something like", "such as":
		return elsewhere
	case "before":
		return elsewhere | conjunction
	case "after", "once":
		return deferral
	case "no wait", "wait no", "oh wait", "hold on", "hang on", "scratch that", "strike that", "cancel that",
		"ignore that", "forget that", "never mind", "nevermind", "nvm", "jk", "kidding", "joking", "sike", "psych",
		"changed my mind", "on second thought", "on second thoughts", "take that back", "take it back", "as if",
		"make that", "i meant", "meant", "oops", "whoops", "woops", "typo", "correction", "undo", "my bad",
		"my mistake", "misclick", "misclicked", "ebwop", "autocorrect", "auto correct", "fat finger", "fat fingers",
		"fat fingered", "not my move", "wasnt my move", "isnt my move", "not a move":
		return retraction
	case "wait", "actually", "instead", "rather", "i mean", "change", "change to", "change that to":
		return amendment
	case "sorry", "sry", "apologies":
		return apology | greeting
	case "wrong", "mistake", "edit":
		return apology
	case "thanks", "thank you", "thx", "ty", "cheers", "good luck", "congrats", "well done", "hi", "hello", "hey",
		"sorry for the delay", "sorry for the wait", "sorry im late", "sorry for being late", "sorry to keep you",
		"welcome", "its ok", "its okay", "lol", "lmao", "haha":
		return greeting
	case "nice", "good", "great", "bad", "brutal", "your", "his", "her", "their", "last", "next", "what a":
		return pointer
	case "looks", "look", "seems", "seem", "sounds", "feels", "has", "costs", "owes", "keeps", "always":
		return judging
	case "what", "whats", "who", "whos", "why", "how", "where":
		return interrogant
	case "anything", "anyone", "anybody", "anywhere", "any", "everything", "everyone", "everybody", "all":
		return universal
	case "sec", "secs", "seconds", "min", "mins", "minute", "minutes", "moment", "hour", "hours", "hrs", "day", "days",
		"week", "weeks", "year", "years", "pm", "times", "more", "round", "turn":
		return unit
	case "now or never", "do or die", "all or nothing", "ready or not", "like it or not", "believe it or not",
		"why not", "oh no", "no doubt", "without a doubt", "without further ado", "without hesitation", "cant wait",
		"no choice", "no matter", "even if":
		return prose
	}
	return 0
}
