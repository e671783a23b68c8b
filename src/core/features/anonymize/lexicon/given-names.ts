import { wordSet } from '../words'

/** Regional and familiar names that the generated list lacks, and that are no everyday word. */
export const SPANISH_GIVEN_NAMES = wordSet(`
  aitor ander asier borja eneko gorka iker imanol iñaki íñigo jon josu koldo mikel patxi unai xabier
  ainhoa amaia arantxa arantza edurne idoia itziar leire maite miren nerea begoña
  albert arnau ferran jaume joan jordi josep lluís oriol pere quim roger sergi vicent xavi
  laia meritxell mireia montse montserrat neus núria roser
  anxo brais iago xoán xosé antía iria uxía acoidán aday ayoze jonay nauzet rayco yeray yaiza
  chema chus curro fran isma javi josema juanjo juanma juanlu kike lolo manolo manu nacho nando
  paco pepe quique rafa santi toni txema álex dani edu luisma
  bea charo chelo conchi cris encarni espe inma lupe maribel marisa marisol merche pepa pili puri
  reme toñi trini vero asun loli
  aníbal anselmo aurelio baltasar basilio braulio ceferino cipriano cosme dámaso demetrio dionisio
  eladio eliseo eloy eusebio evaristo fabián faustino fermín florencio fulgencio gaspar ginés
  gregorio higinio hilario isidoro isidro jacinto lázaro leandro leopoldo marcelino matías
  maximiliano melchor nemesio nicanor pascual rufino saturnino sebastián serafín teodoro valentín
  edison edwin jhon jhonny nelson walter wilson wilfredo yerko brayan
  almudena araceli belén asunción azucena encarnación eulalia fuensanta inmaculada macarena noelia
  purificación sagrario soraya vanesa yolanda yesenia ximena xiomara citlali
  abdel abdullah ahmed ali amin aziz faisal fatima hamid hassan hussein ibrahim karim khalid
  mohamed mohammed muhammad mustafa nasser omar rachid salim samir tariq yusuf youssef`)

/** Names that are also words, and count as names only where a name fits. */
export const SHORT_NAMES = wordSet(`
  amparo candela cándido caridad casto concha coral fe gema justo lucero macedonio milagros
  modesto pastor pío plácido primitivo remedios severo sol
  art bob buck bud chip chuck cliff dan dick don doug drew gene gus hank jack jeff jim joe ken
  matt meg mick mike ned nick pam pat pete phil ray rich rick rob rod ron russ sam stan
  steve sue ted tim tom`)
