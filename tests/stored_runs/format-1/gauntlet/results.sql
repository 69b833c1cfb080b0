PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:30Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":null,"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-1","options":[{"name":"Pick","value":"1"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-2","options":[{"name":"Pick","value":"2"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-3","options":[{"name":"Pick","value":"3"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"gauntlet","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":null,"scoring":"game","seed":"gauntlet","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
INSERT INTO bots VALUES(1,'pick-1','0ea0f4c7271ba409a518e82addd2a5d3ec9b71f87a951c5b609b9b3c4e66c8e6');
INSERT INTO bots VALUES(2,'pick-2','be79441e78d7fd37c13c412962840dabf1b5955ca419aa85102b341c2f407f50');
INSERT INTO bots VALUES(3,'pick-3','ee380375fedc7b12b3f5af8506424028fdf276fb6c806f2e61a8be3bde45ab49');
CREATE TABLE decisions (batch INTEGER PRIMARY KEY, decision TEXT NOT NULL);
CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        pair INTEGER NOT NULL,
        batch INTEGER NOT NULL,
        opening_repeats INTEGER NOT NULL,
        south INTEGER NOT NULL REFERENCES bots,
        north INTEGER NOT NULL REFERENCES bots,
        start TEXT NOT NULL,
        final TEXT NOT NULL,
        margin INTEGER,
        termination TEXT NOT NULL,
        course TEXT NOT NULL
    );
INSERT INTO games VALUES(1,1,0,0,0,1,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[86,95,32,33,27,30,27,26,28,25,28,25,28,24,28,24,28,24,22,22,30,25,2934,52,27,23,22,21,21],"moves":[2,1,2,1,4,1,3,2,4,2,1,4,1,1,1,2,1,3,4,1,2,2,4,3,4,1,2,3,4],"sides":"nsnsnssnsnsnsnsnsnnnsnsnnnnnn"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[93,72,60,32,85,35,32,27,51,31,54,30,28,31,30,56,31,32,30,54,29,27,26,27,42,28,26],"moves":[1,2,1,2,1,2,1,2,3,2,1,4,1,1,3,1,2,3,3,4,4,1,3,4,2,3,4],"sides":"nsnsnsnnnsnssnsnsnsnsssssss"}');
INSERT INTO games VALUES(3,2,0,0,0,2,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[93,90,63,35,32,31,26,54,31,40,52,31,55,30,26,27,36,31,55,32,61,2707,67,69,30,27],"moves":[3,1,3,1,3,1,2,1,3,3,4,1,1,1,3,4,3,1,1,2,2,3,4,1,2,4],"sides":"nsnsnssnsnnsnsssnsnsnnnsss"}');
INSERT INTO games VALUES(4,2,0,0,2,0,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/10/0,0,0,0/14 - over 1 0',-4,'normal','{"microseconds":[26,26,24,24,22,23,22,23,45,22,21,21,23,21,43,43,42,45,46],"moves":[1,3,2,4,1,3,3,4,3,1,2,3,1,4,2,3,4,1,3],"sides":"nsnssnsnsnnnsssssss"}');
INSERT INTO games VALUES(5,3,0,0,0,3,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[39,71,27,26,24,22,23,22,22,23,22,22,22,22,21,22,22,22,23,42,24,22,21],"moves":[4,1,1,1,4,1,1,1,1,4,1,2,2,4,1,1,4,1,3,4,4,3,4],"sides":"nsnsnnsnsnsnsnnsnnssnnn"}');
INSERT INTO games VALUES(6,3,0,0,3,0,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[23,23,22,22,23,23,23,23,21,22,22,22,21,22,22,22,22,22,21,23,23,21,21,23,21],"moves":[1,1,1,4,1,1,2,4,1,4,4,1,2,1,1,1,3,4,1,1,4,3,4,2,3],"sides":"nsnsnsnssnsnnsnsnssnsssnn"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[60,75,24,27,22,24,23,23,22,22,22,21,25,32,33,25,23,24,21,21,24,21,21,21,21,21,21],"moves":[2,1,2,2,4,1,2,1,3,1,4,1,2,4,2,1,3,1,3,4,4,1,3,4,2,3,4],"sides":"nssnnsnsnsnnssnsnsssnnnnnnn"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[22,23,22,21,21,22,22,140,35,26,2519,50,35,23,25,23,23,48,23,44,43,50,25,44,23,23,42,42,42,42,42],"moves":[1,2,1,3,4,2,1,2,4,1,1,1,2,4,1,1,2,2,1,3,4,1,2,2,3,3,4,1,2,3,4],"sides":"nsnnnsnnsnsnssnsnsnsssnsnssssss"}');
INSERT INTO games VALUES(9,5,0,0,0,2,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[79,115,66,32,59,55,31,55,29,54,53,30,27,56,32,60,32,62,33,57,29,81,41,32,55,54,55],"moves":[4,1,1,1,3,4,1,1,2,3,4,1,2,1,1,3,1,1,2,3,1,1,2,3,1,2,4],"sides":"nsnsnnsnsnnssnsnsnsnsnsnsss"}');
INSERT INTO games VALUES(10,5,0,0,2,0,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/10/0,0,0,0/14 - over 1 0',-4,'normal','{"microseconds":[29,31,28,29,27,27,4202,95,68,30,28,93,57,54,54,52,53],"moves":[1,4,1,1,3,4,3,4,1,2,3,1,2,4,1,2,4],"sides":"nssnnnssnnnssssss"}');
INSERT INTO games VALUES(11,6,0,0,0,3,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/8/0,0,0,0/16 - over 1 0',-8,'normal','{"microseconds":[79,87,64,54,54,52,53,34,56,30,55,29,55,53,30,55,29,56,60,60,57,34,57,30,27],"moves":[1,1,4,4,2,4,3,1,4,1,1,2,4,1,4,4,1,1,2,4,3,1,4,3,4],"sides":"nsnnnnnsnsnsnnsnsnsnnsnss"}');
INSERT INTO games VALUES(12,6,0,0,3,0,'4,4,0,1/2/5,1,0,5/2 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[29,57,31,28,27,56,30,27,27,55,29,55,53,30,27,55,58,53,55,55,53,53,52],"moves":[1,1,1,3,4,4,1,2,3,1,1,4,2,1,3,4,4,1,4,2,4,3,4],"sides":"nsnnnsnnnsnssnnnsssssss"}');
COMMIT;
