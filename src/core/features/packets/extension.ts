/** Of packets, invitations and cards. */
export const EXTENSION = 'osmark'
