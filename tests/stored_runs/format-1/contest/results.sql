PRAGMA application_id = 1398099527;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE run (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO run VALUES('started','2026-12-30T03:46:35Z');
INSERT INTO run VALUES('version','0.1.0');
INSERT INTO run VALUES('cpu','AMD EPYC');
INSERT INTO run VALUES('plan','{"batch":0,"book":[],"book_name":"","contest":{"entries":[{"alias":"entry-1","hash":"25a831a3d7ba33949ecfe73945624e8d2260b5ddc4bcef7b0c0511d8e07ce961","id":"entry-1","language":"python","rejection":"","replaced":[],"submission":"entry-1"},{"alias":"entry-2","hash":"c63d09aced186d569acf1538f055016171474e5eb64c5f4d453c819874740fd6","id":"entry-2","language":"python","rejection":"","replaced":[],"submission":"entry-2"}],"house_pairs":0,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"standing":false,"submissions":"/tmp/stored-run/submissions"},"entrants":[{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"entry-1","options":[],"program":{"command":["/usr/bin/python3","-B","./entry-1.py"],"dir":"/tmp/stored-run/run/built/25a831a3d7ba33949ecf","files":[{"path":"/tmp/stored-run/run/built/25a831a3d7ba33949ecf","sha256":"25a831a3d7ba33949ecfe73945624e8d2260b5ddc4bcef7b0c0511d8e07ce961"}],"hash":"99bd896bed82fa67f67fc9a30c1f1ff16622f42a63459affd98b5d2f6613e86e"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"entry-2","options":[],"program":{"command":["/usr/bin/python3","-B","./entry-2.py"],"dir":"/tmp/stored-run/run/built/c63d09aced186d569acf","files":[{"path":"/tmp/stored-run/run/built/c63d09aced186d569acf","sha256":"c63d09aced186d569acf1538f055016171474e5eb64c5f4d453c819874740fd6"}],"hash":"5050a3a069877b3a6dbd477d4a5de568c766d6c2be063a62c20563210f22165e"}},{"cores":1,"limits":{"depth":null,"move_time":5000,"nodes":null,"tc":null},"name":"pick-0","options":[{"name":"Pick","value":"0"}],"program":{"command":["/usr/bin/python3","bot.py"],"dir":"/tmp/stored-run","files":[{"path":"/tmp/stored-run/bot.py","sha256":"e5590359e82d858a3094febf8b72cb76d1b2604aaf8ed4ffdaebd92a3c93cb57"}],"hash":"24410727cd3631d593d4bc8b0ade9c39d0b636115740a82644a65a370e6640e1"}}],"format":"round-robin","openings":"random","pairs":2,"rating":{"anchors":{},"first_mover":0.0,"fit_first_mover":false},"retired":[],"rounds":0,"rules":"holes=4,shells=3,opening=simultaneous,relay=own,capture=none,ending=solo,series=refill,rounds=1","sandbox":{"accepted_missing":[],"memory_mb":512,"processes":128,"shown":[]},"scoring":"game","seed":"contest","sprt":{"alpha":0.05,"beta":0.05,"elo0":0.0,"elo1":5.0,"max_faults":0,"model":"normalized"},"timing":{"clock":"wall","grace":50,"move_timeout":60000,"ready_timeout":10000},"tuning":{"horizon":0,"parameters":[],"rate":0.0}}');
CREATE TABLE bots (number INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL);
INSERT INTO bots VALUES(0,'entry-1','ea4954e15cf50b7f3f44f9152bc748c61cfe6f8f3a15f3d8a7d45ca64695babe');
INSERT INTO bots VALUES(1,'entry-2','9777c0ce79c026556d2f50d39a726c210665c37e806f465c3b311f28affb2e2c');
INSERT INTO bots VALUES(2,'pick-0','c06d5eff0ff5455c519cec0d575e072b4b96ca64e069f21fc53c1f83d50ae424');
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
INSERT INTO games VALUES(1,1,0,0,0,1,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[51,3452,156,42,86,59,40,32,32,30,22,31,30,30,29,30,25,24,22,22,21,22,25,25,24,24,24],"moves":[3,2,3,4,3,1,4,3,1,4,1,2,3,3,1,4,1,4,2,3,4,2,4,1,2,3,4],"sides":"nsnnsnsnsnnsnsnssnnnnssssss"}');
INSERT INTO games VALUES(2,1,0,0,1,0,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[54,22,21,25,21,20,20,20,20,20,20,20,24,20,19,20,21,20,20,21,20,25,24,39,21,20,20,24,24,24,16,15],"moves":[2,3,3,4,3,2,1,3,3,1,3,2,4,1,1,4,2,2,4,1,3,4,1,2,3,3,2,3,1,2,3,4],"sides":"nsnnsnsnsnsnnsnssnssnnnsnsnnnnnn"}');
INSERT INTO games VALUES(3,2,0,0,0,2,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[56,122,3399,3993,3923,113,94,29,21,69,42,45,43,36,38,25,46,30,39,23,5928,737,39,31,31,30,25],"moves":[1,2,1,2,1,2,1,2,3,2,1,4,1,1,3,1,2,3,3,4,4,1,3,4,2,3,4],"sides":"nsnsnsnnnsnssnsnsnsnsssssss"}');
INSERT INTO games VALUES(4,2,0,0,2,0,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/11/0,0,0,0/13 - over 1 0',-2,'normal','{"microseconds":[35,48,42,33,36,25,18,36,23,33,21,27,22,39,23,31,21,31,24,27,25,31,20,10024,3921,2242,85,44,37],"moves":[2,1,2,1,4,1,3,2,4,2,1,4,1,1,1,2,1,3,4,1,2,2,4,3,4,1,2,3,4],"sides":"nsnsnssnsnsnsnsnsnnnsnsnnnnnn"}');
INSERT INTO games VALUES(5,3,0,0,1,2,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/10/0,0,0,0/14 - over 1 0',-4,'normal','{"microseconds":[49,112,3511,167,352,74,34,38,31,37,26,26,20,17,17,17,16,16,16],"moves":[1,3,2,4,1,3,3,4,3,1,2,3,1,4,2,3,4,1,3],"sides":"nsnssnsnsnnnsssssss"}');
INSERT INTO games VALUES(6,3,0,0,2,1,'0,4,1,0/3/5,4,1,5/1 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[19,20,19,19,18,18,16,18,17,18,16,17,18,18,16,15,17,17,17,17,19,16,16,18,16,16],"moves":[3,1,3,1,3,1,2,1,3,3,4,1,1,1,3,4,3,1,1,2,2,3,4,1,2,4],"sides":"nsnsnssnsnnsnsssnsnsnnnsss"}');
INSERT INTO games VALUES(7,4,0,0,0,1,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[124,3820,111,3803,113,37,1047,2486,4133,3954,5738,146,86,61,32,1749,77,33,3842,83,11826,117,31,3669,88,3768,3970,69,33,28,26],"moves":[3,2,4,2,3,4,3,1,4,1,3,3,2,4,1,2,4,1,4,3,1,4,1,2,3,3,4,1,2,3,4],"sides":"nsnsnnsnsssnsnnsnnsnsnnsnssssss"}');
INSERT INTO games VALUES(8,4,0,0,1,0,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/12/0,0,0,0/12 - over 1 0',0,'normal','{"microseconds":[30,49,25,36,42,33,18,41,23,33,24,24,18,34,28,18,44,2212,94,3837,87,23,18,3693,3950,3750,149,118,32,25],"moves":[2,4,1,2,4,3,4,2,1,3,4,4,1,1,3,4,2,4,1,1,2,3,4,2,3,4,1,2,3,4],"sides":"nssnnssnsnnssnssnnsnsssnnnnnnn"}');
INSERT INTO games VALUES(9,5,0,0,0,2,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/13/0,0,0,0/11 - over 1 0',2,'normal','{"microseconds":[93,90,50,46,48,40,44,3144,126,41,27,43,32,62,31,29,25,38,37,35,23,25,24,26,41],"moves":[1,2,1,3,1,2,1,3,1,4,1,1,2,1,3,4,1,2,2,4,3,1,2,3,4],"sides":"nsnsnsnsnssnsnsssnsnsssss"}');
INSERT INTO games VALUES(10,5,0,0,2,0,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/9/0,0,0,0/15 - over 1 0',-6,'normal','{"microseconds":[28,36,25,25,24,35,49,24,22,27,17,41,23,27,28,24,21,20,19,19,16,20,19,19,18,19,19,18,16,15,15,15],"moves":[2,1,2,4,1,2,3,3,1,4,1,1,1,3,4,1,2,2,3,3,4,1,1,2,2,3,3,4,1,2,3,4],"sides":"nsnnsnsnsnsnsnnnsnsnnsnsnsnnnnnn"}');
INSERT INTO games VALUES(11,6,0,0,1,2,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/14/0,0,0,0/10 - over 1 0',4,'normal','{"microseconds":[47,69,31,51,36,34,37,34,25,41,36,25,36,65,34,33,36,36,32,32,24,34,34,32,32,35,35,31,31,26],"moves":[1,4,1,1,4,1,3,3,4,1,1,3,1,3,1,1,2,3,3,4,1,1,3,1,1,3,2,4,3,4],"sides":"nssnssnssnssnsnsnsnssnsnsnsnss"}');
INSERT INTO games VALUES(12,6,0,0,2,1,'0,5,0,1/2/5,1,3,5/2 n play 1 0','0,0,0,0/9/0,0,0,0/15 - over 1 0',-6,'normal','{"microseconds":[26,35,32,53,25,34,32,25,35,34,33,33,24,33,31,31,24,24,34,24,24,23],"moves":[3,1,3,4,1,1,3,4,1,1,3,3,4,1,1,1,3,4,4,1,2,4],"sides":"nsnnnsnnsnsnnsnsssnnnn"}');
COMMIT;
