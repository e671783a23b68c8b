import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, test } from 'vitest'
import { PASSPHRASE } from '#tests/e2e/support/app'
import { gradingOf } from '#tests/e2e/support/grading'
import { unscoredSample, wordsOn } from '#tests/e2e/support/packets'
import { filesOf } from '#tests/support/benchmarks'
import { startModelServer } from '#tests/support/model-server'
import { hasShared, shared } from '#tests/support/shared'
import { termsIn } from './support/terms'
import { newUser } from './support/user'

// It follows the Spanish manual. The note is fictional, and model-written.
const NOTE = `Planta de Torre Calderín, con agua de pozo salobre y un bastidor de dos etapas.

El 3/10/2024 falló el bisulfito, y Paco Ruiz midió cloro libre en la entrada el 21/10/2024.

Parámetro\tUd.\t01/10/2024\t22/10/2024
Conductividad permeado\tµS/cm\t62\t240
dP 1ª etapa\tbar\t1,2\t1,2
`
const ESTIMATE_MS = 2000
const GOLD = [
  ['Oxidación de la poliamida por cloro', 'oxidación; cloro'],
  ['La conductividad del permeado se cuadruplica'],
  ['Potencial redox en la entrada', 'redox'],
  ['Reponer el bisulfito y cambiar los elementos', 'El daño no se revierte'],
]

async function choosePassphrase(user) {
  await user.write(/^Frase de paso/, PASSPHRASE)
  await user.write('Repítala', PASSPHRASE)
}

async function keepRecoveryKey(user) {
  await user.waitFor('AGE-SECRET')
  await user.press(/^La he guardado/)
  await user.press('Continuar')
}

async function setUp(chair) {
  await chair.press(/^Importar un benchmark/)
  await chair.write('Su nombre', 'Presidencia')
  await choosePassphrase(chair)
  await chair.pick('Elegir…', chair.app.folder('backup'))
  await chair.press('Crear el espacio de trabajo')
  await keepRecoveryKey(chair)
  const sample = unscoredSample(chair.app.folder('sample'))
  cpSync(shared('ro-benchmark-v1/prompt'), sample, { recursive: true })
  await chair.pick('Añadir una carpeta', sample)
  await chair.press(/^Importar \d/)
  await chair.waitFor('importados')
  await chair.press('Equipo')
}

async function enrol(chair, member, id, { isAuthor = false } = {}) {
  await chair.press('Invitar a un miembro remoto')
  await chair.write('Nombre', `Miembro ${id}`)
  if (isAuthor) await chair.press(/^Autor:/)
  await member.drop(...(await chair.mail('Guardar la invitación')))
  await choosePassphrase(member)
  await member.key('Enter')
  await keepRecoveryKey(member)
  await chair.press('Las seis palabras', id)
  const words = await wordsOn(chair.app).allInnerTexts()
  await chair.key('Escape')
  await member.write('Las seis palabras', words.join(' '))
  await member.key('Enter')
  await member.waitFor('Del comité')
}

async function writeCase(engineer) {
  const type = (text) => engineer.page.keyboard.insertText(text)
  await engineer.press('Casos')
  await engineer.press('Nuevo caso')
  await engineer.choose('Familia', 'OXID')
  await engineer.press('Empezar el caso')
  await engineer.press('Pegar una nota…')
  await type(NOTE)
  await engineer.press('Repartir en secciones')
  await engineer.press('Rellenar el caso')
  await engineer.write('Quién informa', 'Jefe de planta')
  await engineer.press('Un episodio real')
  for (const texts of GOLD)
    for (const [at, text] of texts.entries()) {
      await engineer.key(at ? 'Enter' : 'F8')
      await type(text)
    }
  await engineer.press('Sustituir todos')
  await engineer.press('Enviar a revisión')
  await engineer.waitFor('Viaja en un paquete')
  return engineer.mail('Enviar y recibir')
}

async function approve(chair, packet) {
  await chair.drop(...packet)
  await chair.press('Revisarlo')
  await chair.press(/^Numerar este como/)
  await chair.press('Aprobar')
  await chair.press('Aprobar')
}

async function describeModel(chair, address, name) {
  await chair.write('Dirección', address)
  await chair.write('Nombre del modelo', name)
  await chair.write('Fabricante', `Casa ${name}`)
  await chair.press('Guardar')
}

async function start(chair) {
  await chair.waitFor('Coste estimado')
  await chair.page.waitForTimeout(ESTIMATE_MS)
  const reason = /Por qué pueden enviarse/
  if (await chair.page.getByLabel(reason).count()) await chair.write(reason, 'Ya son públicos')
  await chair.press('Empezar')
}

async function collect(chair, address) {
  await chair.press(/^Modelos/)
  await chair.press('Recoger respuestas')
  await chair.press('Añadir un modelo')
  await describeModel(chair, address, 'nuevo-1')
  await chair.press('Recoger', 'nuevo-1')
  await chair.press('Solo casos aprobados')
  await start(chair)
  await chair.waitFor('Terminada')
}

/** A response takes the same 14 keys whatever else changes, so those are not counted. */
async function grade(member, packet, first?) {
  const grading = gradingOf(member.app)
  const done = member.page.getByText('Ha terminado su cola')
  await member.drop(packet)
  await member.press('Empezar a calificar')
  for (let marks = first; !(await done.count()); marks = undefined) {
    await grading.grade(marks)
    await member.waitFor(/./)
  }
  return member.mail('Enviar y recibir')
}

async function review(chair, engineer, reviewer) {
  await chair.press(/^Equipo/)
  await chair.press('Asignaciones')
  await chair.press(/^R01/)
  await chair.press(/^Asignar \d/)
  const packets = await chair.mail('Guardar los 2 paquetes')
  const packetFor = (id) => packets.find((path) => path.includes(id))
  await chair.drop(
    ...(await grade(engineer, packetFor('R02'))),
    ...(await grade(reviewer, packetFor('R03'), { fails: ['1'] })),
  )
  await chair.press('Ver los desacuerdos')
  await chair.press('Arbitrar')
  await chair.waitFor(/Lea el caso/)
  await gradingOf(chair.app).settle()
}

async function validate(chair, address) {
  await chair.press(/^Panel/)
  for (const name of ['juez-a', 'juez-b', 'juez-c']) {
    await chair.press('Añadir un juez')
    await describeModel(chair, address, name)
  }
  await chair.press('Fijar el plan')
  await chair.press('Ejecutar', 'modelos de ajuste')
  await chair.press(/^Ver exactamente/)
  await chair.press(/^El comité autoriza/)
  await start(chair)
  await chair.waitFor(/desacuerdos? de seguridad|sellados/)
  await chair.press(/^Ejecutar/, 'sellados')
  await start(chair)
  await chair.waitFor('Primer intento')
  await chair.press('Informe para el acta')
  await chair.pick('Elegir carpeta y exportar', chair.app.folder('minutes'))
  await chair.waitFor('Escrito en')
  await chair.key('Escape')
}

async function publish(chair) {
  const stick = chair.app.folder('stick')
  await chair.press(/^Publicar/)
  await chair.press('Eximir todos…')
  await chair.write(/^Motivo/, 'Es un ensayo')
  await chair.press('Eximir')
  await chair.press('Eximir…')
  await chair.write(/^Motivo/, 'Ya son públicos', 'Ningún identificador')
  await chair.press('Ver la publicación')
  await chair.press('Continuar y firmar')
  await chair.pick('Elegir…', chair.app.folder('releases'))
  await chair.press('Crear mi clave')
  await choosePassphrase(chair)
  await chair.pick('Elegir…', stick)
  await chair.press('Crear mi clave')
  await chair.press('Firmar y escribir')
  await chair.pick('Escribir el archivo privado…', stick)
  await chair.waitFor(join(stick, 'osmark-PRIVATE'))
}

test.skipIf(!hasShared)('three people take an edition from its import to its release', async () => {
  const users = { chair: await newUser(), engineer: await newUser(), reviewer: await newUser() }
  const { chair, engineer, reviewer } = users
  const server = await startModelServer()
  onTestFinished(server.close)
  const { base_url: address } = server.endpoint
  const stages = {
    'setting up': () => setUp(chair),
    async joining() {
      await enrol(chair, engineer, 'R02', { isAuthor: true })
      await enrol(chair, reviewer, 'R03')
    },
    'a case': async () => approve(chair, await writeCase(engineer)),
    'a model': () => collect(chair, address),
    reviews: () => review(chair, engineer, reviewer),
    'the panel': () => validate(chair, address),
    publishing: () => publish(chair),
  }
  for (const [name, stage] of Object.entries(stages)) {
    await stage()
    console.log(`after ${name}: ${Object.values(users).map(({ steps }) => steps)}`)
  }
  const casesText = Object.values(filesOf(chair.app.folder('sample'))).join()
  for (const [name, { steps, read }] of Object.entries(users)) {
    const terms = termsIn(read, casesText)
    console.log(`${name}: ${steps} steps, ${terms.length} terms (${terms.join(', ')})`)
  }
})
