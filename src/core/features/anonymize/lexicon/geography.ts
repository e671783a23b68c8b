import { nameList } from '../words'

/** What the gazetteer of towns lacks: waters, islands, regions, and names in Spanish. */
export const NAMED_GEOGRAPHY = nameList(`
  África, América, Norteamérica, Sudamérica, Suramérica, Centroamérica, Latinoamérica, Asia, Europa
  Oceanía, Antártida, Europe, Antarctica, North America, South America, Central America
  Latin America, Oriente Medio, Oriente Próximo, Medio Oriente, Middle East, Magreb, Maghreb, Sahel
  Escandinavia, Scandinavia, Balcanes, Balkans, Iberia, Península Ibérica, Arabia, Mesopotamia
  EE UU, EEUU, Emiratos, Emirates, Arabia Saudita, Holanda, Holland, Inglaterra, England, Escocia
  Scotland, Gales, Wales, Gran Bretaña, Britain, Corea, Korea, Qatar, Turkey, Bahréin, Palestina
  Palestine, Gaza, Cisjordania, Hong Kong, Macao, Curaçao, Trinidad, Tobago, Antigua, Bonaire

  Mediterráneo, Mediterranean, Atlántico, Atlantic, Pacífico, Pacific, Índico, Indian Ocean, Ártico
  Arctic, Caribe, Caribbean, Cantábrico, Adriático, Adriatic, Egeo, Aegean, Tirreno, Tyrrhenian
  Mar Jónico, Ionian, Báltico, Baltic, Caspio, Caspian, Alborán, Mar Rojo, Red Sea, Mar Negro
  Black Sea, Mar Muerto, Dead Sea, Mar del Norte, North Sea, Mar Menor, Mar Arábigo, Arabian Sea
  Mar de Cortés, Mar Amarillo, Yellow Sea, Bohai, Golfo Pérsico, Persian Gulf, Arabian Gulf
  Golfo de México, Gulf of Mexico, Gulf Coast, Ormuz, Hormuz, Canal de la Mancha, English Channel
  Great Lakes, Grandes Lagos, Titicaca, Chapala, Okeechobee, Lake Mead, Salton Sea, Chesapeake

  Ebro, Duero, Douro, Tajo, Tagus, Guadiana, Guadalquivir, Júcar, Segura, Turia, Miño, Genil, Besós
  Tordera, Almanzora, Andarax, Guadalhorce, Guadalete, Guadalentín, Vinalopó, Mijares, Jarama
  Pisuerga, Segre, Nervión, Odiel, Nilo, Nile, Amazonas, Amazon, Orinoco, Paraná, Magdalena, Loa
  Maipo, Mapocho, Biobío, Rímac, Lerma, Río Bravo, Río Grande, Misisipi, Mississippi, Misuri
  Brazos, Pecos, Támesis, Thames, Rin, Rhine, Ródano, Rhône, Danubio, Danube, Sena, Seine, Loira
  Mosa, Meuse, Volga, Éufrates, Euphrates, Tigris, Jordán, Indus, Ganges, Yangtsé, Yangtze, Mekong
  Murray, Zambeze, Zambezi, Limpopo, Vaal, Ogallala, Floridan, Biscayne, Everglades

  Canarias, Canary Islands, Canaries, Gran Canaria, Tenerife, Lanzarote, Fuerteventura, La Gomera
  El Hierro, La Palma, La Graciosa, Baleares, Balearics, Balearic Islands, Mallorca, Majorca
  Menorca, Minorca, Eivissa, Formentera, Madeira, Azores, Porto Santo, Cerdeña, Sardinia, Sicilia
  Sicily, Córcega, Corsica, Creta, Crete, Rodas, Rhodes, Santorini, Mykonos, Cícladas, Cyclades
  Gozo, Lampedusa, Pantelleria, Yerba, Djerba, Antillas, Antilles, Galápagos, Isla de Pascua
  Chiloé, Cozumel, Hawái, Hawaii, Oahu, Maui, Tasmania, Bali, Java, Sumatra, Borneo, Okinawa, Jeju
  Zanzíbar, Grand Cayman, Gran Caimán, Florida Keys, Outer Banks, Jurong

  Andalucía, Andalusia, Aragón, Asturias, Cantabria, Castilla, Castilla La Mancha, La Mancha
  Castilla y León, Cataluña, Catalunya, Catalonia, Comunidad Valenciana, Extremadura, Galicia
  La Rioja, Navarra, País Vasco, Euskadi, Basque Country, Vizcaya, Bizkaia, Guipúzcoa, Gipuzkoa
  Álava, Castellón, Gerona, Lérida, Orense, La Coruña, Levante, Axarquía, Alpujarra, Ampurdán
  Empordà, Maresme, Penedés, Vallés, Bajo Almanzora, Vega Baja, Marina Baja, Marina Alta, Doñana
  Campo de Cartagena, Campo de Dalías, Campo de Níjar, Campo de Gibraltar, Cabo de Gata, Monegros
  Costa del Sol, Costa Brava, Costa Blanca, Costa Dorada, Costa Cálida, Escombreras, Pirineos
  Pirineo, Pyrenees, Algarve, Alentejo, Toscana, Tuscany, Lombardía, Piamonte, Apulia, Puglia, Calabria
  Provenza, Provence, Bretaña, Normandía, Baviera, Bavaria, Flandes, Flanders, Alpes, Alps, Ruhr
  Cornwall, Yorkshire, Kent, Essex, Sussex, Anatolia, Sáhara, Sinaí, Néguev, Negev, Kalahari, Karoo
  Andes, Atacama, Patagonia, Altiplano, Amazonia, Araucanía, Tarapacá, Guajira, Chaco, Yucatán
  Baja California, Baja California Sur, Sonora, Chihuahua, Coahuila, Nuevo León, Jalisco, Sinaloa
  Tamaulipas, Quintana Roo, Riviera Maya, Los Cabos, Bajío, California, Florida, Texas, Arizona
  Nevada, Colorado, Utah, Oklahoma, Nuevo México, New Mexico, Luisiana, Louisiana, Pensilvania
  Carolina del Norte, Carolina del Sur, Nueva Jersey, Mojave, Midwest, New England, Permian Basin
  Queensland, Western Australia, South Australia, New South Wales, Nueva Gales del Sur, Pilbara
  Gujarat, Guyarat, Rajasthan, Rajastán, Tamil Nadu, Maharashtra, Punjab, Shandong, Guangdong
  Zhejiang, Jiangsu, Hebei, Xinjiang, Siberia, Western Cape, Eastern Cape

  Londres, París, Roma, Milán, Nápoles, Turín, Génova, Venecia, Florencia, Lisboa, Oporto, Atenas
  Marsella, Burdeos, Niza, Bruselas, Amberes, La Haya, Róterdam, Ginebra, Múnich, Hamburgo, Viena
  Fráncfort, Praga, Varsovia, Moscú, Estocolmo, Copenhague, Edimburgo, Estambul, Esmirna, Seville
  Argel, Orán, Túnez, Trípoli, Tánger, Tetuán, Marrakech, El Aaiún, Dajla, Nuakchot, El Cairo
  Alejandría, Hurgada, Jerusalén, Tel Aviv, Ascalón, Ashkelon, Ashdod, Hadera, Eilat, Ammán, Áqaba
  Damasco, Bagdad, Basora, Teherán, Riad, Yeda, Yidda, Jeddah, La Meca, Jubail, Yanbu, Khobar
  Jebel Ali, Abu Dabi, Dubái, Sharjah, Fujairah, Fuyaira, Mascate, Sohar, Barka, Salalah, Lárnaca, Limasol
  Pafos, Ciudad del Cabo, Johannesburgo, Bombay, Calcuta, Madrás, Nueva Delhi, Pekín, Shanghái
  Cantón, Tokio, Seúl, Yakarta, Sídney, Adelaida, Nueva York, New York, Nueva Orleans, Filadelfia
  Ciudad de México, CDMX, Río de Janeiro, San Pablo`)

/** Places written as initials. They count only in capitals. */
export const PLACE_INITIALS = new Set(
  'USA UK UAE EAU KSA NSW QLD RSA NZ TX FL AZ NM NV BCS CDMX MENA GCC'.split(' '),
)
