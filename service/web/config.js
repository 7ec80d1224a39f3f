/** The API's address, with a closing slash. To serve these files elsewhere, put "https://games.example.org/" here. */
export const SERVER = new URL(".", location.href).href;
