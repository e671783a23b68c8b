import { Encrypter } from 'age-encryption'
import { beforeEach, vi } from 'vitest'

// Each passphrase costs a second by design. In this process it costs milliseconds, unless a test
// restores `setPassphrase`. The built program and the frozen fixtures keep the real cost.

beforeEach(() => {
  const { setPassphrase } = Encrypter.prototype
  const quick = vi.spyOn(Encrypter.prototype, 'setPassphrase')
  quick.mockImplementation(function (passphrase) {
    setPassphrase.call(this, passphrase)
    this.setScryptWorkFactor(8)
  })
  return () => quick.mockRestore()
})
