import { wordSet } from '../words'

/** Acronyms, eponyms, organisms and jargon of the trade: never a name, however they are written. */
export const TRADE_WORDS = wordSet(`
  ro oi uf mf nf edi edr ed mbr mbbr daf cag gac pac cip ceb sbs smbs mbs tds std sdt tss sst toc
  cot doc aoc dbo dqo bod cod sdi mfi lsi rsi sdsi ccpp orp redox atp tep eps ntu fnu ufc cfu hpc
  dpd edta dbnpa sds sls shmp stpp hedp atmp pbtc dtpmp thm thms ndma pfas pvdf pvc cpvc upvc hdpe
  pead ptfe epdm nbr prfv frp grp tfc pes abs erd vfd vsd plc hmi dcs scada ups sai ccm mcc pid
  npsh ndp npf nsp tmp ptm tcf sec hp lp hpp bap bep ph uv sw bw swro bwro ccro zld mld mgd gpm gpd gfd
  lmh psi psig ppm ppb ppt rpm kpa mpa kwh mwh kva ms us sem eds edx edax ftir xrd xrf drx icp oes
  loi lc ocd hplc pcr qpcr afm xps epi epis ppe loto msds hazop gmao cmms sop kpi rca moc fat sat
  qa qc hse ehs prl oem epc asap fyi eta tbd tbc ok nok na nd pdf csv xlsx docx id ia ai llm gps
  astm iso une din ansi aisi asme awwa nsf api iec nema atex apha epa oms who uns npt bsp dn pn sch
  naoh naocl naclo nacl hcl koh caco baso srso fecl kmno nahso nahco clo hco sio mgcl cacl caf hocl
  nh po oh hf hs co cn dp δp ap bp ot ic tac gmp nps null nan retentate drawdown
  haccp appcc usp wfi hvac utc gmt cet am pm ii iii iv vi vii viii ix xi xii
  langelier stiff davis ryznar puckorius larson skold fujiwara pelton francis venturi coriolis
  reynolds darcy bernoulli arrhenius nernst donnan fick henry hoff debye huckel pitzer davies gram
  kjeldahl winkler mohr imhoff secchi petri erlenmeyer fourier raman fenton hazen bourdon pitot
  parshall celsius fahrenheit kelvin pascal dalton daltons newton ohm joule pareto gantt pearson
  ishikawa allen torx brix doppler faraday stokes poisson sherwood schmidt ostwald lewis karl
  fischer bradford lowry millipore teflon viton buna hastelloy inconel monel nylon kevlar
  pseudomonas aeruginosa bacillus legionella escherichia coli sphingomonas vibrio mycobacterium
  gallionella leptothrix desulfovibrio aeromonas flavobacterium acinetobacter burkholderia
  cryptosporidium giardia microcystis cochlodinium karenia noctiluca alexandrium chlorella
  ostreopsis nitzschia chaetoceros skeletonema trichodesmium posidonia dreissena mytilus
  aspergillus penicillium fusarium candida enterococcus clostridium salmonella sargassum
  excel word windows outlook teams whatsapp powerpoint modbus profibus profinet ethernet hart wifi
  bluetooth internet online offline email
  antiincrustante antincrustante antiescalante antiscalant antiscalants antiscale biocida biocide
  biofouling biofilm biofilms fouling foulant foulants scaling scalant flushing backwash bypass
  baseline setpoint setpoints recovery flux skid skids rack racks booster turbocharger permeate
  telescoping telescopado probing sondeo profiling spacer interconector interconnector
  interconnectors oring rings endcap shim shims shimming brine feedwater seawater wastewater
  transmembrane
  headloss wellfield wellhead borehole flowmeter flowrate rotameter datasheet logbook handover
  upstream downstream startup shutdown standby layup changeout walkdown turnaround downtime
  rinse dechlor caustic bisulfite bisulphite metabisulfite metabisulphite hypochlorite hypo
  chloramine chloramines coagulant flocculant floc ferric alum barite celestite calcite gypsum
  struvite silica boron turbidity alkalinity polyamide polysulfone duplex superduplex osmosis
  reúso caudalímetro conductímetro turbidímetro rotámetro portacartuchos bicapa multicapa tricapa
  metabisulfito cloraminas poliamida polisulfona desalación desaladora desalinizadora
  desalobradora potabilizadora barita celestina calcita estruvita isotiazolinona isothiazolinone
  glutaraldehído glutaraldehyde peracético peracetic sulfámico sulfamic fosfonato phosphonate
  rhodamine rodamina methylene metileno rinsate centrate filtrate supernatant polysaccharides
  biogrowth biopolymers humics fulvic organics coliforms heterotrophs diatoms zooplankton
  retrolavado retrolavados tensioactivo tensioactivos tensioactiva lamelar antiespumante quelante
  flujómetro cloraminada fosfonado fosfonada siloxano hidroxiapatita monitorear reductant chelant
  polyacrylate orthophosphate pdms dsi vss ssv sdbs
  cloramina cloraminación descloración decloración clorito autopsiar
  crepina crepinas
  phytoplankton chlorophyll mailto tmrw ksp kps gc atd propilenglicol retest maldistribution exopolymer recirc soplante degasser degasifier decarbonator contactor thermocouple biocidal
  sulfatorreductoras ferrobacterias lauril lauryl antirretorno hidrociclón hydrocyclone xeq cond conduct temp perm alim aprox approx avg max min prom ref obs desc param etc ej vs norm calc
  dif diff conc vol tel tfno telf tlf ext fax fdo att attn fwd nro num pto ppal mtto mto ops
  lunes martes miércoles jueves viernes sábado domingo monday tuesday wednesday thursday friday
  saturday sunday mon tue tues wed thu thur thurs fri sat sun
  enero febrero marzo mayo junio agosto septiembre octubre noviembre diciembre january february
  march july august september october november december`)

/** Ordinary words that people write with a capital without naming anything. */
export const GENERIC_WORDS = wordSet(`
  abierta abierto ácido acción activado administración agua aire alarma alcalina alcalino
  alimentación almacén alta alto ambiente análisis anexo antracita año apartado área arena arranque
  asunto automático autopsia auxiliar aviso baja bajada bajo balsa bastidor bastidores bloque bomba
  bombas bombeo bruta caja calcio calidad cámara capacidad captación carbón carga cartucho
  cartuchos caso caudal causa cerrada cerrado ciclo circuito cliente cloro colector comité compras
  concentrado conclusión conductividad consigna contexto control conversión crítico cuadro datos
  decantador decreto directiva reglamento densidad departamento depósito descarga día diagnóstico diario diferencial dirección
  director diseño disparo dosificación dosis eléctrica eléctrico elemento elementos emergencia
  emisario energía ensayo ensuciamiento entrada equipo error estable este etapa etapas explotación
  fabricante fallo fase fecha figura fijo filtración filtro filtros final flujo foto fuga general
  gerencia gerente guardia hierro hipoclorito historial hoja hora incidencia índice industrial
  informe ingeniero inicial inspección instrumentación integridad intermedio inversa jefa jefe
  jefatura lado lavado libre limpieza línea local lote mañana manual mantenimiento marcha
  mecánico media medio membrana membranas mes modo módulo motor muestra muestreo nivel noche
  normal normalizado norte nota nueva nuevo observaciones oeste oficina opción operación
  operaciones operador orden osmosis panel parada paro parte paso permeado piloto plan posición
  postratamiento potable pozo pozos presión pretratamiento prevención preventivo primer primera
  prioridad procedimiento proceso procesos producción producto programa protocolo proveedor
  proyecto prueba punto químico reactivo real rechazo recuperación recuperador red registro
  remineralización remoto reserva responsable resultado resumen revisión riesgos sala sales salida
  salmuera saturación sección sector segunda segundo seguridad semana sensor serie servicio sílice
  sistema sodio sólidos sonda subida sulfato supervisor sur tabla taller tanque tarde técnica
  técnico temperatura tendencia tercera tipo toma total totales tratamiento tren trenes tubo tubos
  turbidez turno unidad urgente valor válvula variable variador zona
  cáustica cítrico clorhídrico cloruro curva férrico jarras método osmotizada sódico sosa sulfúrico
  aluminio azufre bario boro carbono cobre estroncio fósforo magnesio manganeso nitrógeno oxígeno
  potasio yodo aluminium aluminum chloride magnesium manganese nitrogen oxygen sulfate strontium
  barium tube bubble citric class curve decay dual grade jar lime performance schedule soda sulfuric vacuum
  acid action air alarm alkaline analysis analyzer annex appendix area array assembly auto
  automatic backup bank bed blend block booster brackish break building calcium carbon cartridge
  case cause cell change chart check chemistry chief chlorine clarifier clean cleaning clearwell
  client closed concentrate conductivity contractor crew critical cycle daily data date day density
  design device differential discharge dissolved dosing down drain drive driving drop east
  electrical element elements emergency end equipment exchanger factor fail failure fault feed
  field figure filter filters filtration final first flow flush free frequency hand hardness header
  health high incident index inlet inspection instrumentation intake integrity iron issue item lab
  lead level limit line log loop low main maintenance management manager media membrane membranes
  method methods mode module monthly morning net new night normalised normalized north note notes
  open operating operation operations operator option order organic outfall outlet pass passage
  phase pilot place point position potential pressure pretreatment procedure process procurement
  product production project pump pumps purchasing quality rate raw reject rejection remote report
  reset result reverse review room root run safety salt sample sand saturation scale screen second
  section senior service sheet shift side silt sodium solids south specific stability stable stage
  standard start status step stop storage stream subject summary superintendent supplier system
  table tag tail tank team technical temperature test train trains transfer treatment trend trip
  type unit units update valve vendor vessel vessels week weekly well wells west year zone`)
