import type { ProductCategory } from '../categories'
import { anyOf, nameList } from '../words'

/** Trade names and makers, by what they are best known for. A model that follows is found by rule. */
export const BRANDS: Partial<Record<ProductCategory, string[]>> = {
  antiscalant: nameList(`
    Vitec, Genesys, PermaTreat, Hypersperse, Flocon, Belgard, Belclene, SpectraGuard, Pretreat Plus
    Osmotech, Aquafeed, Ameroyal, Sokalan, Acumer, Dequest, Carbosperse, Kuriverter, Ropur, Adic
    Adicro, Titan ASD, Albrivap, KemGuard, Vitaflo, Aquatreat, Osmotreat, Avista, AWC, Hydrex`),
  cleaner: nameList(`
    RoClean, Genesol, PermaClean, Kleen, Ultrasil, OptiClean, Lavasol, Floclean, Divos, Diamite
    Memclean, AvistaClean, Adiclean, Kochkleen, Alconox, Tergazyme, Triton X, Osmoclean, Versene`),
  nonOxidisingBiocide: nameList(`
    Kathon, Aqucar, RoCide, BioMate, Acticide, Preventol, Bioguard, Ucarcide, Biosperse, Spectrus`),
  oxidisingBiocide: nameList(`
    Minncare, Oxonia, Proxitane, Purate, Stabrex, Clorox, Oxone, Virkon, Sanosil, Peraclean`),
  coagulant: nameList(`
    RoQuest, Genefloc, Kemira, Ferrifloc, Klaraid, Ultrion, Sachtoklar, Solisep, Cat Floc`),
  flocculant: nameList(
    'Magnafloc, Superfloc, Zetag, Praestol, Flopam, Polyfloc, Nalclear, Drewfloc',
  ),
  reagent: nameList(`
    Nalco, Kurita, ChemTreat, Solenis, Italmatch, BWA, King Lee, BetzDearborn, Betz, Ecolab
    PermaCare, Buckman, Brenntag, Diversey, Antichlor, Memstor, PWT`),
  membrane: nameList(`
    FilmTec, Hydranautics, Toray, Nitto, NanoH2O, LG Chem, LG NanoH2O, Lewabrane, Vontron, CSM
    TriSep, Osmonics, Desal AG, Toyobo, Hollosep, Fluid Systems, Koch, Dow, DuPont, Seamaxx
    Fortilife, Membranium, Microdyn, Keensen, Oltremare, Aquaporin, Axeon, Permasep, Romembra`),
  ultrafiltration: nameList(`
    ZeeWeed, Dizzer, Multibore, X Flow, Xiga, Aquaflex, Seaguard, Hydracap, Microza, Memcor
    IntegraFlux, IntegraTec, Puron, Norit, Torayfil, Kristal, Nanostone`),
  pump: nameList(`
    Grundfos, Sulzer, Flowserve, KSB, Danfoss, Torishima, Ebara, Wilo, Lowara, Goulds, Caprari
    Flygt, Indar, Düchting, Andritz, Ruhrpumpen, Calpeda, Pedrollo, Cat Pumps, ProMinent, Iwaki
    Milton Roy, Dosapro, Seko, Watson Marlow, Pulsafeeder, Netzsch, Seepex, Verder, Afton, Xylem`),
  energyRecovery: nameList('ERI, Fedco, Calder, DWEER, iSave, SalTec, Energy Recovery Inc'),
  vessel: nameList('Codeline, Protec, Bekaert, BEL, Wave Cyber, Phoenix Vessels, ROPV, Pentair'),
  instrument: nameList(`
    Hach, Hach Lange, Endress Hauser, Endress, Rosemount, Yokogawa, Krohne, Mettler Toledo, Mettler
    Thornton, Myron L, Ultrameter, Hanna, Crison, WTW, Swan, Signet, Georg Fischer, Bürkert, Wika
    Vegabar, Promag, Liquiline, Cerabar, Memosens, Sitrans, Sievers, LuminUltra, Hygiena, Lovibond
    Palintest, Horiba, Shimadzu, Thermo Fisher, Thermo Scientific, YSI, Jumo, Knick, Kuntze
    Depolox, Dulcometer, Dulcotest, Chemtrac, Trasar, Ashcroft, Metrohm, Colilert, Fluke, Testo`),
  filter: nameList(`
    Pall, Amiad, Arkal, Azud, Cuno, Hytrex, Parker, Eaton, Harmsco, Filtomat, Fluytec, Boll, Hydac
    Filtrasorb, Calgon, Chemviron, Filtralite, Birm, Greensand Plus, Purolite, Amberlite, Lewatit
    Dowex, Leopold, Spidflow, AquaDAF, Actiflo`),
  software: nameList(`
    IMSDesign, WAVE, TorayDS, TorayTrak, Winflows, FTNorm, RODataXL, Membrane Master, WinCC, Wonderware
    Citect, FactoryTalk, OSIsoft, AVEVA, iFix, DeltaV, SAP, Prisma`),
  equipment: nameList(`
    Siemens, Simatic, Sinamics, ABB, Schneider, Altivar, Modicon, Allen Bradley, Rockwell, WEG
    PowerFlex, ControlLogix, Omron, Honeywell, Emerson, Yaskawa, Vacon, Victaulic, Piedmont, Auma
    Rotork, Bray, Keystone, Festo, Swagelok, Atlas Copco, Kaeser, Aerzen, Alfa Laval, Trojan
    Wedeco, Ionpure, Electropure, Molykote, Loctite, Belzona, Zeron`),
}

/** Of those names, the firms. With no model or noun beside it, one of these is no product. */
export const MAKERS = new Set(
  nameList(`
    Avista, AWC, Nalco, Kurita, ChemTreat, Solenis, Italmatch, BWA, King Lee, BetzDearborn, Betz
    Ecolab, Buckman, Brenntag, Diversey, PWT, Kemira`),
)

/** Model numbers that name a product without its maker. They match on lower-case text. */
export const MODELS: Partial<Record<ProductCategory, string>> = {
  membrane: anyOf(String.raw`
    (?:bw|sw|tw)[-\x20]?(?:30|60)(?:[a-z]{1,5}|(?![\d.,]\d)) nf[-]?(?:90|200|245|270)
    (?:xle|hrle|xfrle|lcle|eco[-\x20]pro|le)-\d{3,4}i? (?:swc|cpa|lfc|esna)[-]?\d proc[12]0 espa[-\x20]?[1-4b]
    tm[ghl]?-?\d{2,3}[a-z]{0,2} lg[-\x20]?(?:sw|bw|cw)\x20?\d{3,4} (?:re|ag|ak|ad|ulp|lp)-?[48]040[a-z]*
    (?:ag|ak|ad)-4[04]0 (?:sw|bw)\x20?4[04]0\x20?(?:es|gr|sr|r|afr)`),
  energyRecovery: anyOf(String.raw`px[-\x20]?q?\d{2,3}s? hpb-?\d{2,4}`),
  ultrafiltration: anyOf(String.raw`sf[pd]-?2[68][68]0 zw-?\d{3,4}[a-z]?`),
  instrument: anyOf(String.raw`dr[-\x20]?(?:900|1900|2800|3900|6000) 2100[qnp] 1720e tu5[234]00`),
  equipment: anyOf(String.raw`s7-\d{3,4} acs-?\d{3,4}`),
}

/** Operators, builders and authorities that notes name without saying what they are. */
export const ORGANISATIONS = nameList(`
  Acciona, Aqualia, Abengoa, Sacyr, Sadyt, Tedagua, Cadagua, Inima, Veolia, Suez, Degrémont, Agbar
  Hidralia, Hidraqua, Canaragua, Emalsa, Emasa, Emasesa, Emaya, Abaqua, Acuamed, Facsa, Ferrovial
  Global Omnium, Canal de Isabel II, Taibilla, Labaqua, Cetaqua, Eurofins, SGS, Intertek, Applus
  Iberdrola, Endesa, Naturgy, Repsol, Cepsa, Pemex, Conagua, CFE, Codelco, BHP, Sedapal, Petrobras
  Sabesp, AySA, IDE, Mekorot, Metito, Doosan, Hyflux, Aquatech, Evoqua, Fluence, Biwater, Wabag
  Fisia, Osmoflo, Culligan, Saur, Engie, ACWA, SWCC, DEWA, Kahramaa, Aramco, ADNOC, SABIC, Sonatrach
  ONEE, OCP, Eskom, Thames Water, Lanxess, BASF, Solvay, Jacobs, AECOM, Stantec, Carollo, CSIC`)
