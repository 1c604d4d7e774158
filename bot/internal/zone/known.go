package zone

// wellKnown are the zones to suggest first, with the big cities, countries and
// abbreviations that their IANA names leave out. An abbreviation stands for the
// region's clocks in any season, since people write EST in July too.
var wellKnown = []struct{ name, others string }{
	{"UTC", "GMT, Z, Zulu"},
	{"America/New_York", "NYC, New York City, Boston, Philadelphia, Washington DC, Atlanta, Miami, Orlando, Charlotte, Pittsburgh, Eastern, ET, EST, EDT"},
	{"America/Chicago", "Houston, Dallas, Austin, San Antonio, Minneapolis, New Orleans, Nashville, St Louis, Kansas City, Central, CT, CDT"},
	{"America/Denver", "Salt Lake City, Albuquerque, Mountain, MT, MST, MDT"},
	{"America/Los_Angeles", "LA, San Francisco, San Diego, Seattle, Portland, Las Vegas, California, Pacific, PT, PST, PDT"},
	{"Europe/London", "Manchester, Liverpool, Edinburgh, Glasgow, Cardiff, UK, United Kingdom, England, Scotland, Wales, BST"},
	{"Europe/Paris", "Lyon, Marseille, France, CET, CEST"},
	{"Europe/Berlin", "Hamburg, Munich, München, Cologne, Köln, Frankfurt, Germany"},
	{"Europe/Athens", "Greece, EET, EEST"},
	{"Europe/Moscow", "St Petersburg, Saint Petersburg, MSK"},
	{"Asia/Kolkata", "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai, Pune, India"},
	{"Asia/Shanghai", "Beijing, Shenzhen, Guangzhou, Chengdu, China"},
	{"Asia/Tokyo", "Osaka, Kyoto, Japan, JST"},
	{"Australia/Sydney", "AET, AEST, AEDT"},
	{"Pacific/Auckland", "Wellington, Christchurch, New Zealand, NZ, NZT, NZST, NZDT"},
	{"America/Sao_Paulo", "Rio de Janeiro, Brasília, BRT"},
	{"America/Mexico_City", "Guadalajara"},
	{"America/Toronto", "Ottawa, Montréal, Québec"},
	{"Africa/Johannesburg", "Cape Town, Durban, Pretoria, South Africa, SAST"},
	{"Africa/Lagos", "Abuja, Nigeria, WAT"},
	{"Africa/Nairobi", "Kenya, EAT"},
	{"Asia/Dubai", "Abu Dhabi"},
	{"Asia/Singapore", "SGT"},
	{"Asia/Seoul", "Busan, South Korea, KST"},
	{"Asia/Manila", "Philippines, PHT"},
	{"America/Anchorage", "Alaska, AKST, AKDT"},
	{"America/Edmonton", "Calgary"},
	{"America/Halifax", "ADT"},
	{"America/Phoenix", "Tucson, Arizona"},
	{"Asia/Ho_Chi_Minh", "Ho Chi Minh City, Hanoi, Vietnam"},
	{"Asia/Hong_Kong", "HKT"},
	{"Asia/Jakarta", "WIB"},
	{"Asia/Jerusalem", "Tel Aviv, Israel"},
	{"Asia/Karachi", "Lahore, Islamabad, Pakistan, PKT"},
	{"Australia/Adelaide", "ACST, ACDT"},
	{"Australia/Perth", "AWST"},
	{"Europe/Amsterdam", "Rotterdam, Netherlands"},
	{"Europe/Dublin", "Ireland"},
	{"Europe/Istanbul", "Ankara, Turkey, Türkiye"},
	{"Europe/Lisbon", "Porto, WET"},
	{"Europe/Madrid", "Barcelona, Spain"},
	{"Europe/Rome", "Milan, Naples, Italy"},
	{"Europe/Warsaw", "Kraków, Poland"},
	{"Europe/Zurich", "Geneva, Switzerland"},
	{"Pacific/Honolulu", "Hawaii, HST"},
}

// ambiguous are the abbreviations that zones far apart have in common.
var ambiguous = map[string][]string{
	"ist": {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"},
	"cst": {"America/Chicago", "America/Mexico_City", "Asia/Shanghai"},
	"ast": {"America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"},
	"gst": {"Asia/Dubai", "Pacific/Guam"},
	"sst": {"Asia/Singapore", "Pacific/Pago_Pago"},
}

// fractional has a zone without daylight saving for each offset that is not a
// whole number of hours, since IANA's Etc has none.
var fractional = map[string]string{
	"-9:30": "Pacific/Marquesas",
	"+3:30": "Asia/Tehran",
	"+4:30": "Asia/Kabul",
	"+5:30": "Asia/Kolkata",
	"+5:45": "Asia/Kathmandu",
	"+6:30": "Asia/Yangon",
	"+8:45": "Australia/Eucla",
	"+9:30": "Australia/Darwin",
}
